import { chmodSync, existsSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import { Damage, unlessDamaged } from "./faults.ts";
import { codesIn, tableRow } from "./log.ts";
import { makeFolder, openDatabase, sqliteFile } from "./open.ts";
import { lastSeen, RENEWAL_MS } from "./presence.ts";
import { type Database, migrate, refuseNewer, type Schema } from "./schema.ts";
import { sqliteAt, whyUnwritable } from "./sqlite.ts";

export interface Copied {
  tables: number;
  /** The codes of the tables that could not be read, and were left out. */
  damaged: string[];
}

/** Keeps a statement's parameters within what both databases take. */
const ROWS_AN_INSERT = 1000;
/** The least that any SQLite file holds. */
const SQLITE_PAGE = 512;

/** Copies a store, which may be in use, as it stands at one moment. */
export async function backUp(data: string, file: string): Promise<Copied> {
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  return copying(sqliteFile(data), file, (source) => copyToFile(source, file));
}

/** Never writes over a store. */
export async function restore(file: string, data: string): Promise<Copied> {
  const store = sqliteFile(data);
  if (existsSync(store) || existsSync(`${store}-wal`)) {
    throw new Error(
      `${data} already holds a store. Restore into another folder, or move that one away first.`,
    );
  }
  if (existsSync(file) && statSync(file).size < SQLITE_PAGE)
    throw new Error(`${file} is not a Dalmuti backup. Nothing was changed.`);
  return copying(file, store, async (source) => {
    const made = makeFolder(data);
    return copyToFile(source, store).catch((error) => {
      if (made) rmSync(made, { recursive: true });
      throw error;
    });
  });
}

/** In one transaction, so that a failure leaves PostgreSQL as it was. The SQLite store is only read. */
export function copyToPostgres(data: string, databaseUrl: string): Promise<Copied> {
  return copying(sqliteFile(data), "PostgreSQL", async (source) => {
    await refuseNewer(source);
    if (await isBeingServed(source))
      throw new Error("a server is using it, and later moves would be left behind. Stop that first");
    const target = await openDatabase({ data, databaseUrl }, { guest: true });
    return copyTables(source, target).finally(() => target.destroy());
  });
}

async function copying(
  from: string,
  to: string,
  copy: (source: Database) => Promise<Copied>,
): Promise<Copied> {
  if (!existsSync(from)) throw new Error(`There is no store at ${from}.`);
  let source: Database | undefined;
  try {
    source = sqliteAt(from);
    return await copy(source);
  } catch (cause) {
    throw new Error(`Cannot copy ${from} to ${to}: ${(cause as Error).message.replace(/\.$/, "")}.`, {
      cause,
    });
  } finally {
    await source?.destroy();
  }
}

async function copyToFile(source: Database, file: string): Promise<Copied> {
  const obstacle = whyUnwritable(file);
  if (obstacle) throw new Error(obstacle);
  // A copy that is cut short must not pass for a whole one.
  const partial = `${file}.${process.pid}.partial`;
  async function whole(): Promise<Copied> {
    const { length } = await codesIn(source);
    await sql`vacuum into ${partial}`.execute(source);
    return { tables: length, damaged: [] };
  }
  async function whatIsSound(): Promise<Copied> {
    rmSync(partial, { force: true });
    await refuseNewer(source);
    const target = sqliteAt(partial);
    return migrate(target)
      .then(() => copyTables(source, target))
      .finally(() => target.destroy());
  }
  try {
    const copied = await unlessDamaged(whole(), whatIsSound);
    // It holds every deal, those being played too.
    chmodSync(partial, 0o600);
    renameSync(partial, file);
    return copied;
  } finally {
    rmSync(partial, { force: true });
  }
}

async function isBeingServed(db: Database): Promise<boolean> {
  const seen = await lastSeen(db);
  if (seen < Date.now() - 2 * RENEWAL_MS) return false;
  await sleep(2 * RENEWAL_MS);
  return (await lastSeen(db)) > seen;
}

/** Each table is read back and compared before any is committed. */
async function copyTables(source: Database, target: Database): Promise<Copied> {
  const from = await source.startTransaction().execute();
  try {
    return await target.transaction().execute(async (to) => {
      const copied: Copied = { tables: 0, damaged: [] };
      for (const code of await codesIn(from)) {
        const rows = await unlessDamaged(rowsOf(from, code), () => null);
        if (rows === null) {
          copied.damaged.push(code);
          continue;
        }
        if (await tableRow(to, code)) throw new Error(`it has a table ${code} already. Nothing was copied`);
        await to.insertInto("tables").values(rows.table).execute();
        for (let i = 0; i < rows.entries.length; i += ROWS_AN_INSERT) {
          await to
            .insertInto("entries")
            .values(rows.entries.slice(i, i + ROWS_AN_INSERT))
            .execute();
        }
        if (!isDeepStrictEqual(await rowsOf(to, code), rows))
          throw new Error(`table ${code} read back differently. Nothing was copied`);
        copied.tables++;
      }
      return copied;
    });
  } finally {
    // It wrote nothing, and SQLite refuses to commit a transaction that has met damage.
    await from.rollback().execute();
  }
}

async function rowsOf(
  db: Database,
  code: string,
): Promise<{ table: Schema["tables"]; entries: Schema["entries"][] }> {
  const table = await tableRow(db, code);
  const entries = await db
    .selectFrom("entries")
    .selectAll()
    .where("code", "=", code)
    .orderBy("seq")
    .execute();
  if (!table || entries.length === 0 || entries.some(({ seq }, index) => seq !== index + 1))
    throw new Damage(`table ${code} lacks part of its log`);
  // Drivers give their rows different prototypes.
  return { table: { ...table }, entries: entries.map((row) => ({ ...row })) };
}
