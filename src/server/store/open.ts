import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { Kysely, PostgresDialect, SqliteDialect, sql } from "kysely";
import pg from "pg";
import { type Database, migrate, refuseNewer } from "./schema.ts";

export interface StorePlace {
  /** The folder of the SQLite store. */
  data: string;
  /** PostgreSQL is used instead if this is set. */
  databaseUrl?: string;
}

/** A database that is away must refuse a move soon, rather than keep the player waiting. */
const PATIENCE_MS = 3000;

export function sqliteFile(data: string): string {
  return join(data, "dalmuti.sqlite");
}

export function postgresPool(connectionString: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: 3 * PATIENCE_MS,
    keepAlive: true,
  });
  // An unheard error would end the process. Whoever is using the connection hears of it too.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}

/** Opens the store and brings it up to date. */
export async function openDatabase(place: StorePlace, { create = true } = {}): Promise<Database> {
  const { data, databaseUrl } = place;
  const name = databaseUrl ? "the PostgreSQL store" : sqliteFile(data);
  if (!databaseUrl && !create && !existsSync(name)) {
    throw new Error(`There is no store at ${name}. Name the server's folder with --data.`);
  }
  let db: Database | undefined;
  try {
    db = databaseUrl
      ? new Kysely({ dialect: new PostgresDialect({ pool: postgresPool(databaseUrl) }) })
      : sqliteIn(data);
    await refuseNewer(db);
    if (!databaseUrl) {
      await sql`pragma journal_mode = wal`.execute(db);
      await sql`pragma synchronous = full`.execute(db);
    }
    await migrate(db);
    return db;
  } catch (cause) {
    await db?.destroy();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot open ${name}: ${message || code}.`, { cause });
  }
}

function sqliteIn(data: string): Database {
  mkdirSync(data, { recursive: true, mode: 0o700 });
  // Waiting for another program's lock stops every table, so it is kept short.
  const database = new Sqlite(sqliteFile(data), { timeout: 250 });
  return new Kysely({ dialect: new SqliteDialect({ database }) });
}
