import { RateLimiterMemory } from "rate-limiter-flexible";

export const MAX_MESSAGE_BYTES = 32_768;
export const MAX_SOCKETS_A_TABLE = 200;
/** At a crowded table, each seat still has room for this many. */
export const SOCKETS_A_SEAT = 10;

/** Those by address leave room for a school behind one router. docs/server.md lists them. */
export const RATES = {
  requestsByConnection: { points: 200, duration: 10 },
  historiesByConnection: { points: 30, duration: 10 },
  asksByAddressAndTable: { points: 300, duration: 600 },
  tablesByAddress: { points: 200, duration: 3600 },
  guessesByAddress: { points: 300, duration: 600 },
  connectionsByAddress: { points: 1500, duration: 60 },
  connectionsBySeat: { points: 120, duration: 60 },
  pollingSessionsByAddress: { points: 20_000, duration: 60 },
} as const;

export class Limit {
  readonly #limiter: RateLimiterMemory;

  constructor(rate: { points: number; duration: number }) {
    this.#limiter = new RateLimiterMemory(rate);
  }

  /** Counts one use, and returns the share of the allowance that is now used. Over 1 is too much. */
  async use(key: string): Promise<number> {
    return (await this.#limiter.penalty(key)).consumedPoints / this.#limiter.points;
  }

  async isSpent(key: string): Promise<boolean> {
    return (await this.#limiter.get(key))?.remainingPoints === 0;
  }
}
