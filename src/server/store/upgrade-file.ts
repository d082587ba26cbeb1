import { copyFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import type { Database } from "./schema.ts";
import { sqliteAt } from "./sqlite.ts";
import { upgrade, VERSION } from "./version.ts";
import { isTaken, makeWhole } from "./whole-file.ts";

export const IN_USE_BY_OLDER =
  "an older version of Dalmuti is using it. Stop that first, so that it can be upgraded";

/** Upgrades a SQLite store, and returns the name of the copy that it made first. */
export async function upgradeFile(file: string): Promise<string> {
  await alone(file, (db) => sql`pragma wal_checkpoint(truncate)`.execute(db));
  const copy = freeName(dirname(file));
  // Byte for byte, so that even a damaged store goes back exactly as it was.
  await makeWhole(copy, (draft) => copyFile(file, draft)).catch((cause) => {
    throw new Error(`it must be copied before it is upgraded, but ${cause.message}`, { cause });
  });
  try {
    await alone(file, (db) => db.transaction().execute(upgrade));
  } catch (error) {
    // Or each failed start would leave one.
    await rm(copy);
    throw error;
  }
  return copy;
}

/** SQLite gives this lock only if no other program has the file open, even one that is idle or suspended. */
async function alone(file: string, act: (db: Database) => Promise<unknown>): Promise<void> {
  const db = sqliteAt(file);
  try {
    await sql`pragma locking_mode = exclusive`.execute(db);
    await sql`pragma synchronous = full`.execute(db);
    await sql`begin exclusive`.execute(db);
    await sql`commit`.execute(db);
    await act(db);
  } catch (cause) {
    throw (cause as Error).message.includes("is locked") ? new Error(IN_USE_BY_OLDER, { cause }) : cause;
  } finally {
    await db.destroy();
  }
}

function freeName(folder: string): string {
  for (let n = 1; ; n++) {
    const name = join(folder, `before-${VERSION}${n > 1 ? `-${n}` : ""}.sqlite`);
    if (!isTaken(name)) return name;
  }
}
