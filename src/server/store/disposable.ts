import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { Damage, unlessDamaged } from "./faults.ts";
import { type Database, DISPOSABLE } from "./schema.ts";

/** Does something that touches `visitors` or `processes`. If either proves damaged, it is made afresh for a second try. */
export async function mending<T>(db: Database, act: () => Promise<T>): Promise<T> {
  try {
    return await act();
  } catch (error) {
    if (error instanceof Damage && (await mend(db))) return act();
    throw error;
  }
}

async function mend(db: Database): Promise<boolean> {
  let mended = false;
  for (const [name, create] of Object.entries(DISPOSABLE)) {
    if (await unlessDamaged(isSound(db, name), () => false)) continue;
    await db.transaction().execute(async (db) => {
      // SQLite can't drop what it can't read.
      await db.schema.alterTable(name).renameTo(`damaged ${randomUUID()}`).execute();
      await create.execute(db);
    });
    mended = true;
  }
  return mended;
}

async function isSound(db: Database, name: string): Promise<boolean> {
  const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(${sql.lit(name)})`.execute(
    db,
  );
  return rows[0]!.integrity_check === "ok";
}
