import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Logger } from "pino";
import { loadBot } from "../../bots/load.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import type { BotTurn } from "../../table/decide/bots.ts";
import { random } from "./world.ts";

/** What has failed is not tried again for this long. */
const RETRY_MS = 5000;
/** A core is left for the tables. */
const MOST_THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

/** The threads on which experts think, so that no table waits for another's search. */
export class Thinkers {
  readonly #logger: Logger;
  readonly #onWait: (seconds: number) => void;
  readonly #threads = new Set<Thread>();
  #failedAt = 0;
  #closed = false;

  constructor(logger: Logger, onWait: (seconds: number) => void) {
    this.#logger = logger;
    this.#onWait = onWait;
  }

  /** Call it when an expert sits down: a first answer that waited for a thread would show that there was a choice. */
  prepare(): void {
    if (this.#threads.size === 0) this.#start();
  }

  readonly think = async ({ level, view }: BotTurn): Promise<Move | null> => {
    try {
      // The other levels answer in less time than it takes to ask another thread.
      const move = level === "expert" ? await this.#freest()?.ask(view) : null;
      return move ?? (this.#closed ? null : (await loadBot(level))(view, random));
    } catch (err) {
      this.#logger.error({ err }, `A bot of level ${level} could not think, and will try again.`);
      return sleep(RETRY_MS, null);
    }
  };

  /** Call it when the bots' pause is over. Any wait from then on is one that people can see, so it is measured. */
  async waitFor<T>(thinking: Promise<T>): Promise<T> {
    const start = performance.now();
    const thought = await thinking;
    this.#onWait((performance.now() - start) / 1000);
    return thought;
  }

  close(): void {
    this.#closed = true;
    for (const thread of this.#threads) void thread.worker.terminate();
  }

  #freest(): Thread | undefined {
    this.prepare();
    const [freest] = [...this.#threads].sort((a, b) => a.backlog - b.backlog);
    if (freest && freest.backlog > 1 && this.#threads.size < MOST_THREADS) this.#start();
    return freest;
  }

  #start(): void {
    if (this.#closed || Date.now() - this.#failedAt < RETRY_MS) return;
    const fail = (err: unknown): void => {
      this.#failedAt = Date.now();
      this.#logger.error(
        { err },
        "An expert's thread failed. Until there is another, it thinks on the tables' own.",
      );
    };
    try {
      const thread = new Thread();
      this.#threads.add(thread);
      thread.worker.on("error", fail).on("exit", () => this.#threads.delete(thread));
    } catch (err) {
      fail(err);
    }
  }
}

class Thread {
  readonly worker = new Worker(new URL("thinker.js", import.meta.url), {
    // The search makes only short-lived garbage.
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  });
  /** It answers in the order asked. */
  readonly #askers: ((move: Move | null) => void)[] = [];

  constructor() {
    this.worker.on("message", (move: Move) => this.#askers.shift()!(move));
    this.worker.on("exit", () => {
      for (const answer of this.#askers.splice(0)) answer(null);
    });
  }

  get backlog(): number {
    return this.#askers.length;
  }

  /** Null if the thread ends first. */
  ask(view: View): Promise<Move | null> {
    this.worker.postMessage(view);
    return new Promise((resolve) => this.#askers.push(resolve));
  }
}
