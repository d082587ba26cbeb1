import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { Batcher } from "./batcher.ts";
import { mending } from "./disposable.ts";
import type { Database } from "./schema.ts";

/** A process that has not been seen for this long is taken for dead, and its browsers for gone. */
const LEASE_MS = 8000;
export const RENEWAL_MS = 1000;
/** The browsers of a process that this one has replaced get this long to come back before they are shown as away. */
const RETURN_MS = 15_000;
const GATHER_MS = 25;

/** The keys that this process has at a table, or null if it has no browser there at all. */
interface Report {
  code: string;
  keys: readonly string[] | null;
}

/** Takes two seconds if a server is using the store, or was a moment ago. */
export async function isBeingServed(db: Database): Promise<boolean> {
  const seen = await lastSeen(db);
  if (seen < Date.now() - 2 * RENEWAL_MS) return false;
  await sleep(2 * RENEWAL_MS);
  return (await lastSeen(db)) > seen;
}

/** When any process last renewed its lease, or 0. */
async function lastSeen(db: Database): Promise<number> {
  const rows = await db.selectFrom("processes").select("seen_at").execute();
  return Math.max(0, ...rows.map(({ seen_at }) => seen_at));
}

/** Which browsers are at which table, over all the processes that share the store. */
export class Presence {
  readonly #db: Database;
  readonly #process = randomUUID();
  readonly #reports = new Batcher(GATHER_MS, (reports: Report[]) =>
    mending(this.#db, () => this.#write(reports)),
  );
  readonly #startedAt = Date.now();
  #living: string[] = [];

  constructor(db: Database) {
    this.#db = db;
  }

  report(report: Report): Promise<void> {
    return this.#reports.commit(report);
  }

  async #write(reports: Report[]): Promise<() => void> {
    const process = this.#process;
    const empty = reports.flatMap(({ code, keys }) => (keys ? [] : code));
    const visited = reports.flatMap(({ code, keys }) =>
      keys ? { code, process, keys: JSON.stringify(keys) } : [],
    );
    if (empty.length > 0)
      await this.#db
        .deleteFrom("visitors")
        .where("code", "in", empty)
        .where("process", "=", process)
        .execute();
    if (visited.length > 0) {
      await this.#db
        .insertInto("visitors")
        .values(visited)
        .onConflict((conflict) =>
          conflict.columns(["code", "process"]).doUpdateSet({ keys: sql`excluded.keys` }),
        )
        .execute();
    }
    return () => {};
  }

  /** The keys that other living processes have at a table. */
  async elsewhere(code: string): Promise<string[]> {
    const query = this.#db
      .selectFrom("visitors")
      .innerJoin("processes", "processes.id", "visitors.process")
      .select(["keys", "seen_at"])
      .where("code", "=", code)
      .where("process", "!=", this.#process);
    const rows = await mending(this.#db, () => query.execute());
    return rows.flatMap(({ keys, seen_at }) => (this.#isAlive(seen_at) ? JSON.parse(keys) : []));
  }

  /** Renews this process's lease and clears away the dead. True if every table must be reported again. */
  renew(): Promise<boolean> {
    return mending(this.#db, () => this.#renew());
  }

  async #renew(): Promise<boolean> {
    const db = this.#db;
    const now = Date.now();
    const known = await db.selectFrom("processes").selectAll().execute();
    await db
      .insertInto("processes")
      .values({ id: this.#process, seen_at: now })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ seen_at: now }))
      .execute();
    const living = known.filter(({ seen_at }) => this.#isAlive(seen_at)).map(({ id }) => id);
    if (living.length < known.length) {
      await db
        .deleteFrom("processes")
        .where("seen_at", "<=", now - LEASE_MS)
        .where("id", "not in", [...living, this.#process])
        .execute();
      await db
        .deleteFrom("visitors")
        .where("process", "not in", db.selectFrom("processes").select("id"))
        .execute();
    }
    const lapsed = this.#living.some((id) => !living.includes(id));
    this.#living = [...living, this.#process];
    return lapsed;
  }

  #isAlive(seenAt: number): boolean {
    const now = Date.now();
    const wasReplaced = seenAt < this.#startedAt && seenAt > this.#startedAt - LEASE_MS;
    return wasReplaced ? now < this.#startedAt + RETURN_MS : seenAt > now - LEASE_MS;
  }

  /** How long the log is of each table where this process has browsers. A deleted table is missing. */
  async logLengths(): Promise<Map<string, number>> {
    const query = this.#db
      .selectFrom("visitors")
      .select(["code", sql<number>`(select max(seq) from entries where code = visitors.code)`.as("seq")])
      .where("process", "=", this.#process);
    const rows = await mending(this.#db, () => query.execute());
    return new Map(rows.map(({ code, seq }) => [code, seq]));
  }
}
