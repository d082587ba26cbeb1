import type { Database, Schema } from "./schema.ts";

type Row = Schema["entries"];

interface Waiting {
  row: Row;
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

const MOST_ROWS = 500;
/** With several tables at play, commits are this far apart, since each costs as much as several moves. */
const GATHER_MS = 10;

/** Commits the entries of many tables in one statement, and so with one wait for the disk. */
export class Committer {
  readonly #db: Database;
  readonly #waiting: Waiting[] = [];
  #busy = false;
  /** The last commit, and its table if it had only one. */
  #last: { code: string | null; at: number } = { code: null, at: 0 };

  constructor(db: Database) {
    this.#db = db;
  }

  /** Resolves once the row is durable, or to false if another process took its place in the log first. */
  commit(row: Row): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row, resolve, reject });
      if (!this.#busy) this.#flushSoon();
    });
  }

  #flushSoon(): void {
    this.#busy = this.#waiting.length > 0;
    if (!this.#busy) return;
    const alone = this.#waiting[0]!.row.code === this.#last.code;
    const wait = alone ? 0 : this.#last.at + GATHER_MS - performance.now();
    if (wait > 0) setTimeout(() => this.#flush(), wait);
    // By then every message that has already arrived has been read.
    else setImmediate(() => this.#flush());
  }

  async #flush(): Promise<void> {
    const group = this.#waiting.splice(0, MOST_ROWS);
    try {
      const inserted = await this.#db
        .insertInto("entries")
        .values(group.map(({ row }) => row))
        .onConflict((conflict) => conflict.doNothing())
        .returning(["code", "seq"])
        .execute();
      const places = new Set(inserted.map(({ code, seq }) => code + seq));
      for (const { row, resolve } of group) resolve(places.delete(row.code + row.seq));
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
    this.#last = { code: group.length === 1 ? group[0]!.row.code : null, at: performance.now() };
    this.#flushSoon();
  }
}
