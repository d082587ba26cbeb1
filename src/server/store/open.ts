import { existsSync, mkdirSync, statSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { Damage, reasonIn } from "./faults.ts";
import { postgresAt } from "./postgres.ts";
import { isBeingServed } from "./presence.ts";
import type { Database } from "./schema.ts";
import { sqliteAt, whyUnwritable } from "./sqlite.ts";
import { IN_USE_BY_OLDER, upgradeFile } from "./upgrade-file.ts";
import { ageOf, refuseNarrowEncoding, upgrade, VERSION } from "./version.ts";
import { keepPrivate } from "./whole-file.ts";

export interface StorePlace {
  /** The folder of the SQLite store. */
  data: string;
  /** PostgreSQL is used instead if this is set. */
  databaseUrl?: string;
}

export interface Manner {
  /** A command that runs beside the server. It makes no store, and upgrades none that a server is using. */
  guest?: boolean;
  /** An older store is not upgraded, so nothing may be added to it. */
  asItIs?: boolean;
}

/** A checkpoint stops every table while it waits for the disk, so they are small and frequent. */
const PAGES_A_CHECKPOINT = 250;

export function sqliteFile(data: string): string {
  return join(data, "dalmuti.sqlite");
}

/** As in "Cannot open the PostgreSQL store: the disk is full." */
export function storeError(verb: string, { data, databaseUrl }: StorePlace, cause: unknown): Error {
  const name = databaseUrl ? "the PostgreSQL store" : sqliteFile(data);
  const advice = cause instanceof Damage ? " To rescue its tables: dalmuti backup FILE" : "";
  return new Error(`Cannot ${verb} ${name}: ${reasonIn(cause)}.${advice}`, { cause });
}

/** Opens the store and brings it up to date, saying so if that is an upgrade. */
export async function openDatabase(place: StorePlace, manner: Manner = {}): Promise<Database> {
  const { data, databaseUrl } = place;
  const { guest = false, asItIs = false } = manner;
  const file = sqliteFile(data);
  const isNew = !databaseUrl && !existsSync(file);
  if (isNew && guest) throw new Error(`There is no store at ${file}. Name the server's folder with --data.`);
  let db: Database | undefined;
  try {
    if (isNew) makeFolder(data);
    db = databaseUrl ? postgresAt(databaseUrl, { patient: guest }) : sqliteAt(file);
    if (isNew) keepPrivate(file);
    if (databaseUrl && !asItIs) await refuseNarrowEncoding(db);
    const age = await ageOf(db);
    if (age === "unmade" && guest) throw new Error("no server has used it yet");
    if (age === "older" && !asItIs) {
      if (databaseUrl) await upgradeShared(db, manner);
      else {
        await db.destroy();
        announce(`A copy of it as it was, for the older version, is at ${await upgradeFile(file)}`);
        db = sqliteAt(file);
      }
    }
    if (!databaseUrl) await tune(db, manner);
    if (age === "unmade") await db.transaction().execute(upgrade);
    return db;
  } catch (cause) {
    await db?.destroy();
    // An empty file would be taken, next time, for a store that has lost its tables.
    if (isNew && existsSync(file) && statSync(file).size === 0) unlinkSync(file);
    throw storeError("open", place, cause);
  }
}

/** Upgrades a PostgreSQL store. From then on it turns away the older processes, which only a new server may cause. */
export async function upgradeShared(db: Database, { guest }: Manner): Promise<void> {
  if (guest && (await isBeingServed(db))) throw new Error(IN_USE_BY_OLDER);
  await db.transaction().execute(upgrade);
  announce("Older versions can no longer use it.");
}

/** Not in the log, which may be turned off. */
function announce(news: string): void {
  console.error(`The store was upgraded for Dalmuti ${VERSION}. ${news}`);
}

async function tune(db: Database, { guest }: Manner): Promise<void> {
  if (!guest) await sql`pragma journal_mode = wal`.execute(db);
  await sql`pragma synchronous = full`.execute(db);
  await sql`pragma cache_size = -16000`.execute(db);
  // A guest makes none: the SQLite in some Nodes can lose a write if two connections checkpoint at once.
  await sql`pragma wal_autocheckpoint = ${sql.lit(guest ? 0 : PAGES_A_CHECKPOINT)}`.execute(db);
}

/** Returns the outermost folder that it had to make, if any. */
export function makeFolder(data: string): string | undefined {
  try {
    return mkdirSync(data, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw folderFault(data, cause);
  }
}

/** Why a write to the data folder failed, in plainer words than the system's where it can. */
export function folderFault(data: string, cause: unknown): Error {
  return new Error(whyUnwritable(sqliteFile(data)) ?? reasonIn(cause), { cause });
}
