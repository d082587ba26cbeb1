import { createRequire } from "node:module";
import { sql } from "kysely";
import { TABLE_FORMATS } from "../../table/fold/formats.ts";
import { Superseded } from "./faults.ts";
import { type Database, FIRST_MIGRATION, isPostgres, MIGRATIONS } from "./schema.ts";

export const VERSION: string = createRequire(import.meta.url)("../../../package.json").version;

/** All that this version can read. */
export const FORMATS = [...Object.keys(MIGRATIONS).map((name) => `migration ${name}`), ...TABLE_FORMATS];

/** Any number that other programs are unlikely to lock. */
const UPGRADE_LOCK = 0xda1_3071;
/** SQL_ASCII converts nothing, so it keeps any text too. */
const ENCODINGS = ["UTF8", "SQL_ASCII"];

/** How a store compares with this version. Throws, having written nothing, if it is newer or is no place for one. */
export async function ageOf(db: Database): Promise<"unmade" | "older" | "current"> {
  const migrations = await migrationsIn(db);
  if (migrations.length === 0) return "unmade";
  const formats = migrations.length > 1 ? await formatsIn(db) : [];
  const newer =
    formats.find(({ name }) => !FORMATS.includes(name))?.version ??
    migrations.find((name) => !(name in MIGRATIONS));
  if (newer !== undefined) {
    throw new Superseded(
      `it comes from a newer version of Dalmuti (${newer}), and is untouched. Upgrade to use it`,
    );
  }
  return formats.length < FORMATS.length ? "older" : "current";
}

/** Makes a store, or brings one up to date. It belongs in a transaction. */
export async function upgrade(db: Database): Promise<void> {
  if (isPostgres(db)) await sql`select pg_advisory_xact_lock(${UPGRADE_LOCK})`.execute(db);
  if ((await ageOf(db)) === "current") return;
  const done = await migrationsIn(db);
  for (const [name, steps] of Object.entries(MIGRATIONS)) {
    if (done.includes(name)) continue;
    for (const step of steps(db)) await step.execute(db);
    await db.insertInto("kysely_migration").values({ name, timestamp: new Date().toISOString() }).execute();
  }
  await db.deleteFrom("dalmuti_formats").execute();
  await db
    .insertInto("dalmuti_formats")
    .values(FORMATS.map((name) => ({ name, version: VERSION })))
    .execute();
}

export async function refuseNarrowEncoding(db: Database): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]!.server_encoding;
  if (ENCODINGS.includes(encoding)) return;
  throw new Error(
    `its encoding is ${encoding}, which can't hold every name and message. ` +
      "Use a database made with createdb --encoding=UTF8 --template=template0",
  );
}

/** The names of the SQL tables that a statement would find. */
export async function namesIn(db: Database): Promise<string[]> {
  const query = isPostgres(db)
    ? sql<{ name: string }>`select relname as name from pg_class where pg_table_is_visible(oid)`
    : sql<{ name: string }>`select name from sqlite_master`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

function formatsIn(db: Database): Promise<{ name: string; version: string }[]> {
  return db.selectFrom("dalmuti_formats").selectAll().execute();
}

async function migrationsIn(db: Database): Promise<string[]> {
  const names = await namesIn(db);
  const isBegun = names.includes("kysely_migration");
  const rows = isBegun ? await db.selectFrom("kysely_migration").select("name").execute() : [];
  const migrations = rows.map(({ name }) => name);
  if (migrations.includes(FIRST_MIGRATION)) return migrations;
  // On SQLite, 0.1.0 could be killed halfway through making its tables.
  const wanted = isBegun && !isPostgres(db) ? [] : ["tables", "entries", "visitors", "processes"];
  const taken = migrations.length > 0 ? "kysely_migration" : wanted.find((name) => names.includes(name));
  if (taken) {
    throw new Error(
      `another program has a table named "${taken}" there, so nothing was changed. Give Dalmuti a database of its own`,
    );
  }
  return [];
}
