import { copyFileSync, existsSync, mkdtempSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import { reasonIn, unlessDamaged } from "./faults.ts";
import { codesIn, tableRow } from "./log.ts";
import { makeFolder, sqliteFile, upgradeShared } from "./open.ts";
import { postgresAt } from "./postgres.ts";
import { isBeingServed } from "./presence.ts";
import { entriesOf, type Loss, type Rows, rescue } from "./rescue.ts";
import type { Database } from "./schema.ts";
import { sqliteAt, whyUnwritable } from "./sqlite.ts";
import { ageOf, namesIn, refuseNarrowEncoding, upgrade } from "./version.ts";
import { isTaken, makeWhole } from "./whole-file.ts";

export interface Copied {
  tables: number;
  /** The tables that lost something to damage. */
  damaged: { code: string; loss: Loss }[];
}

/** Keeps a statement's parameters within what both databases take. */
const ROWS_AN_INSERT = 1000;
/** The least that any SQLite file holds. */
const SQLITE_PAGE = 512;

/** Copies a store, which may be in use, as it stands at one moment. */
export async function backUp(data: string, file: string): Promise<Copied> {
  if (isTaken(file)) throw new Error(`${file} exists already. Choose another name.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  return copying(sqliteFile(data), file, (source) => copyToFile(source, file));
}

/** Never writes over a store. */
export async function restore(file: string, data: string): Promise<Copied> {
  const store = sqliteFile(data);
  if (isTaken(store)) {
    throw new Error(
      `${data} already holds a store. Restore into another folder, or move that one away first.`,
    );
  }
  if (existsSync(file) && statSync(file).size < SQLITE_PAGE)
    throw new Error(`${file} is not a Dalmuti backup. Nothing was changed.`);
  return copying(file, store, async (source) => {
    const made = makeFolder(data);
    return copyToFile(source, store).catch(async (error) => {
      if (made) await rm(made, { recursive: true });
      throw error;
    });
  });
}

/** Adds to a store in use those of a backup's tables that it lacks. Null if this version can't read the file as a backup. */
export async function addMissingTables(file: string, store: Database): Promise<Copied | null> {
  const isBackup = await reading(file, ageOf).catch(() => false);
  return isBackup ? reading(file, (source) => copyTables(source, store, { onlyMissing: true })) : null;
}

/** In one transaction, so that a failure leaves PostgreSQL as it was. The SQLite store is only read. */
export function copyToPostgres(data: string, databaseUrl: string): Promise<Copied> {
  return copying(sqliteFile(data), "PostgreSQL", async (source) => {
    if (await unlessDamaged(isBeingServed(source), () => false))
      throw new Error("a server is using it, and later moves would be left behind. Stop that first");
    const target = postgresAt(databaseUrl, { patient: true });
    try {
      await refuseNarrowEncoding(target);
      // Here the copy's own transaction makes the store, so only one that is there already needs this.
      if ((await ageOf(target)) === "older") await upgradeShared(target, { guest: true });
      return await copyTables(source, target);
    } finally {
      await target.destroy();
    }
  });
}

async function copying(
  from: string,
  to: string,
  copy: (source: Database) => Promise<Copied>,
): Promise<Copied> {
  if (!existsSync(from)) throw new Error(`There is no store at ${from}.`);
  try {
    return await reading(from, copy);
  } catch (cause) {
    throw new Error(`Cannot copy ${from} to ${to}: ${reasonIn(cause)}.`, { cause });
  }
}

async function reading<T>(file: string, copy: (source: Database) => Promise<T>): Promise<T> {
  // Even to read, SQLite needs this file beside the store. While it is missing, no server is running.
  const needsRoom = !existsSync(`${file}-shm`) && statSync(file).isFile() && whyUnwritable(file) !== null;
  const room = needsRoom ? mkdtempSync(join(tmpdir(), "dalmuti-")) : null;
  let source: Database | undefined;
  try {
    const path = room ? join(room, "store") : file;
    if (room)
      for (const end of ["", "-wal"]) if (existsSync(file + end)) copyFileSync(file + end, path + end);
    source = sqliteAt(path);
    if (!(await namesIn(source)).includes("kysely_migration")) throw new Error("it is not a Dalmuti store");
    return await copy(source);
  } finally {
    await source?.destroy();
    if (room) await rm(room, { recursive: true });
  }
}

function copyToFile(source: Database, file: string): Promise<Copied> {
  return makeWhole(file, (draft) => {
    async function whole(): Promise<Copied> {
      const { length } = await codesIn(source);
      await sql`vacuum into ${draft}`.execute(source);
      return { tables: length, damaged: [] };
    }
    async function whatCanBePlayed(): Promise<Copied> {
      await rm(draft, { force: true });
      const target = sqliteAt(draft);
      return copyTables(source, target).finally(() => target.destroy());
    }
    return unlessDamaged(whole(), whatCanBePlayed);
  });
}

async function copyTables(source: Database, target: Database, { onlyMissing = false } = {}): Promise<Copied> {
  // What a newer version has added would be left behind.
  await unlessDamaged(ageOf(source), () => "older");
  const from = await source.startTransaction().execute();
  try {
    return await target.transaction().execute(async (to) => {
      if (!onlyMissing) await upgrade(to);
      const copied: Copied = { tables: 0, damaged: [] };
      for (const code of await codesIn(from)) {
        if (onlyMissing && (await tableRow(to, code))) continue;
        const { rows, loss } = await rescue(from, code);
        if (loss) copied.damaged.push({ code, loss });
        if (loss === "all") continue;
        await write(to, rows);
        copied.tables++;
      }
      return copied;
    });
  } finally {
    // It wrote nothing, and SQLite refuses to commit a transaction that has met damage.
    await from.rollback().execute();
  }
}

/** The table is read back and compared. */
async function write(db: Database, rows: Rows): Promise<void> {
  const { code } = rows.table;
  if (await tableRow(db, code)) throw new Error(`it has a table ${code} already. Nothing was copied`);
  await db.insertInto("tables").values(rows.table).execute();
  for (let i = 0; i < rows.entries.length; i += ROWS_AN_INSERT) {
    await db
      .insertInto("entries")
      .values(rows.entries.slice(i, i + ROWS_AN_INSERT))
      .execute();
  }
  const written = { table: { ...(await tableRow(db, code)) }, entries: await entriesOf(db, code) };
  if (!isDeepStrictEqual(written, rows))
    throw new Error(`table ${code} read back differently. Nothing was copied`);
}
