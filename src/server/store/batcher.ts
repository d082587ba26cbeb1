import { Damage } from "./faults.ts";

interface Waiting<Row, Result> {
  row: Row;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

const MOST_ROWS = 500;
/** With several tables at play, commits are this far apart, since each costs as much as several moves. */
const GATHER_MS = 10;

/** Commits the rows of many tables together, and so with one wait for the disk. */
export class Batcher<Row extends { code: string }, Result> {
  readonly #write: (rows: Row[]) => Promise<(row: Row) => Result>;
  readonly #waiting: Waiting<Row, Result>[] = [];
  #busy = false;
  /** The last commit, and its table if it had only one. */
  #last: { code: string | null; at: number } = { code: null, at: 0 };

  /** `write` commits the rows, and returns how to tell what became of each. */
  constructor(write: (rows: Row[]) => Promise<(row: Row) => Result>) {
    this.#write = write;
  }

  /** Resolves once the row is durable. */
  commit(row: Row): Promise<Result> {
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
    // Processes that lock rows in one order can't deadlock.
    const group = this.#waiting
      .splice(0, MOST_ROWS)
      .sort((a, b) => Number(a.row.code > b.row.code) - Number(a.row.code < b.row.code));
    await this.#settle(group);
    this.#last = { code: group.length === 1 ? group[0]!.row.code : null, at: performance.now() };
    this.#flushSoon();
  }

  async #settle(group: Waiting<Row, Result>[]): Promise<void> {
    try {
      const resultOf = await this.#write(group.map(({ row }) => row));
      for (const { row, resolve } of group) resolve(resultOf(row));
    } catch (error) {
      // One table's damaged page must not fail the others.
      if (error instanceof Damage && group.length > 1) for (const one of group) await this.#settle([one]);
      else for (const { reject } of group) reject(error);
    }
  }
}
