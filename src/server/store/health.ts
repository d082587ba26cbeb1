import type { Logger } from "pino";
import { StoreFault, Superseded } from "./faults.ts";

/** A process that no balancer sends a move to could never show that it has recovered. */
const FAILED_MOVE_COUNTS_MS = 10_000;

/** Whether the store is taking writes: this process's lease, which it renews each second, and the moves. */
export class Health {
  readonly #logger: Logger;
  readonly #onSuperseded: (cause: string) => void;
  #lease: string | null = null;
  #move: { cause: string; at: number } | null = null;

  constructor(logger: Logger, onSuperseded: (cause: string) => void) {
    this.#logger = logger;
    this.#onSuperseded = onSuperseded;
  }

  /** Why nothing can be saved, if that is so. */
  get fault(): string | null {
    const isRecent = this.#move && Date.now() - this.#move.at < FAILED_MOVE_COUNTS_MS;
    return this.#lease ?? (isRecent ? this.#move!.cause : null);
  }

  leaseRenewed(): void {
    if (this.#lease !== null) this.#logger.warn("The store is back.");
    this.#lease = null;
  }

  leaseFailed(err: unknown): void {
    const cause = causeOf(err);
    if (cause !== this.#lease) this.#logger.error({ err }, `Moves are refused for now: ${cause}.`);
    this.#lease = cause;
    if (err instanceof Superseded) this.#onSuperseded(cause);
  }

  moveSaved(): void {
    this.#move = null;
  }

  moveFailed(error: StoreFault): void {
    this.#move = { cause: error.message, at: Date.now() };
  }
}

/** Other errors may name a machine or a user, which is for the log alone. */
export function causeOf(error: unknown): string {
  return error instanceof StoreFault ? error.message : "the database does not answer";
}
