import { setTimeout as sleep } from "node:timers/promises";

/** After each errand the queue rests this many times as long, so errands take at most a fifth of the time. */
const REST = 4;
/** A store that was slow to answer has kept nobody else waiting. */
const LONGEST_REST_MS = 50;
const MOST_WAITING_A_LANE = 200;

export class TooManyErrands extends Error {}

/** Reading that no move depends on, such as past hands. It is done a piece at a time, and lanes take turns. */
export class Errands {
  readonly #lanes = new Map<string, (() => Promise<void>)[]>();
  #busy = false;

  run<T>(lane: string, errand: () => Promise<T>): Promise<T> {
    const waiting = this.#lanes.get(lane) ?? [];
    if (waiting.length >= MOST_WAITING_A_LANE) return Promise.reject(new TooManyErrands());
    this.#lanes.set(lane, waiting);
    return new Promise((resolve, reject) => {
      waiting.push(() => errand().then(resolve, reject));
      if (!this.#busy) void this.#work();
    });
  }

  async #work(): Promise<void> {
    this.#busy = true;
    // A map's iterator also visits what is added on the way, and a lane that is added again goes last.
    for (const [lane, waiting] of this.#lanes) {
      const errand = waiting.shift()!;
      this.#lanes.delete(lane);
      if (waiting.length > 0) this.#lanes.set(lane, waiting);
      const start = performance.now();
      await errand();
      await sleep(Math.min(LONGEST_REST_MS, REST * (performance.now() - start)));
    }
    this.#busy = false;
  }
}
