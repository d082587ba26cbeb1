import { existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { postgresAt } from "./postgres.ts";
import { type Database, migrate, refuseNewer } from "./schema.ts";
import { sqliteAt, whyUnwritable } from "./sqlite.ts";

export interface StorePlace {
  /** The folder of the SQLite store. */
  data: string;
  /** PostgreSQL is used instead if this is set. */
  databaseUrl?: string;
}

/** A checkpoint stops every table while it waits for the disk, so they are small and frequent. */
const PAGES_A_CHECKPOINT = 250;

export function sqliteFile(data: string): string {
  return join(data, "dalmuti.sqlite");
}

/** As in "Cannot open the PostgreSQL store: the disk is full." */
export function storeError(verb: string, { data, databaseUrl }: StorePlace, cause: unknown): Error {
  const { message, code } = cause as NodeJS.ErrnoException;
  const name = databaseUrl ? "the PostgreSQL store" : sqliteFile(data);
  return new Error(`Cannot ${verb} ${name}: ${(message || String(code)).replace(/\.$/, "")}.`, { cause });
}

/** Opens the store and brings it up to date. A `guest` is a command that runs beside the server. */
export async function openDatabase(place: StorePlace, { guest = false } = {}): Promise<Database> {
  const { data, databaseUrl } = place;
  const file = sqliteFile(data);
  const isNew = !databaseUrl && !existsSync(file);
  if (isNew && guest) throw new Error(`There is no store at ${file}. Name the server's folder with --data.`);
  let db: Database | undefined;
  try {
    if (isNew) makeFolder(data);
    db = databaseUrl ? postgresAt(databaseUrl, { patient: guest }) : sqliteAt(file);
    await refuseNewer(db);
    if (!databaseUrl) {
      await sql`pragma journal_mode = wal`.execute(db);
      await sql`pragma synchronous = full`.execute(db);
      await sql`pragma cache_size = -16000`.execute(db);
      // A guest makes none: the SQLite in some Nodes can lose a write if two connections checkpoint at once.
      await sql`pragma wal_autocheckpoint = ${sql.lit(guest ? 0 : PAGES_A_CHECKPOINT)}`.execute(db);
    }
    await migrate(db);
    return db;
  } catch (cause) {
    await db?.destroy();
    // An empty file would be taken, next time, for a store that has lost its tables.
    if (isNew && existsSync(file) && statSync(file).size === 0) rmSync(file);
    throw storeError("open", place, cause);
  }
}

/** Returns the outermost folder that it had to make, if any. */
export function makeFolder(data: string): string | undefined {
  try {
    return mkdirSync(data, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new Error(whyUnwritable(sqliteFile(data)) ?? (cause as Error).message, { cause });
  }
}
