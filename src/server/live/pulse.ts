const BEAT_MS = 250;
/** A longer gap is no busy moment: the process was stopped, or the laptop slept. */
export const STALL_MS = 2000;

/** Notices time that has passed without this process. */
export class Pulse {
  readonly #onStall: () => void;
  readonly #timer = setInterval(() => this.take(), BEAT_MS).unref();
  #last = Date.now();

  constructor(onStall: () => void) {
    this.#onStall = onStall;
  }

  /** On waking, any timer may fire before this one's, so whatever acts on the time asks first. */
  take(): void {
    const stalled = Date.now() - this.#last > STALL_MS;
    this.#last = Date.now();
    if (stalled) this.#onStall();
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
