import { Damage } from "./faults.ts";

interface Waiting<Row, Result> {
  row: Row;
  urgent: boolean;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

const MOST_ROWS = 500;
/** Never none: Node accepts one connection for each turn of its loop, so turns without a commit must remain. */
const URGENT_GATHER_MS = 3;

/** Commits the rows of many tables together, and so with one wait for the disk. */
export class Batcher<Row extends { code: string }, Result> {
  readonly #gatherMs: number;
  readonly #write: (rows: Row[]) => Promise<(row: Row) => Result>;
  readonly #waiting: Waiting<Row, Result>[] = [];
  #busy = false;
  #gathering: NodeJS.Timeout | undefined;
  /** The last commit, and its table if it had only one. */
  #last: { code: string | null; at: number } = { code: null, at: 0 };

  /**
   * With several tables at play, commits are `gatherMs` apart, since each costs as much as several moves.
   * `write` commits the rows, and returns how to tell what became of each.
   */
  constructor(gatherMs: number, write: (rows: Row[]) => Promise<(row: Row) => Result>) {
    this.#gatherMs = gatherMs;
    this.#write = write;
  }

  /** Resolves once the row is durable. A row is `urgent` if others of its table wait behind it. */
  commit(row: Row, urgent = false): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row, urgent, resolve, reject });
      if (!this.#busy || (urgent && this.#gathering)) this.#flushSoon();
    });
  }

  #flushSoon(): void {
    this.#busy = this.#waiting.length > 0;
    if (!this.#busy) return;
    const alone = this.#waiting[0]!.row.code === this.#last.code;
    const isUrgent = this.#waiting.some(({ urgent }) => urgent);
    const wait = alone
      ? 0
      : this.#last.at + (isUrgent ? URGENT_GATHER_MS : this.#gatherMs) - performance.now();
    clearTimeout(this.#gathering);
    this.#gathering = undefined;
    if (wait > 0) this.#gathering = setTimeout(() => this.#flush(), wait);
    // By then every message that has already arrived has been read.
    else setImmediate(() => this.#flush());
  }

  async #flush(): Promise<void> {
    this.#gathering = undefined;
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
