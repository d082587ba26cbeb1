import { printable, printableLines } from "../../../text/terminal.ts";
import { type Child, GRACE_MS, startChild } from "./child.ts";

/** In characters. An answer needs about a hundred. */
const MAX_OUTPUT = 65_536;
const ERRORS_KEPT = 4000;

export const ANSWERS_ONLY = "Standard output is for answers alone. Print anything else to standard error.";

/** What went wrong, to follow the bot's name. */
export interface Slip {
  wrong: string;
  advice?: string;
}

/** The start of what a bot wrote, fit for a terminal. */
export function excerpt(output: string): string {
  return printable(output.trim().split("\n")[0]!.slice(0, 200));
}

/** Is given a bot's standard error as it comes, fit for a terminal. */
export type Echo = (text: string) => void;

export const toTerminal: Echo = (text) => process.stderr.write(text);

/** One process of a bot, from its start to its first fault. */
export class Session {
  readonly #child: Child;
  #output = "";
  #wake = (): void => {};
  /** How it ended, once it has and all its output has arrived. */
  #ended: string | undefined;
  errors = "";

  constructor(launch: string | string[], echo?: Echo) {
    this.#child = startChild(launch, ["pipe", "pipe", "pipe"]);
    const { process, kill } = this.#child;
    const end = (how: string): void => {
      this.#ended ??= how;
      this.#wake();
    };
    process.on("error", (error) => end(`could not start (${error.message})`));
    process.on("close", (status, signal) =>
      end(signal ? `was ended by ${signal}` : `exited with status ${status}`),
    );
    // A bot that has stopped reading is found out by its silence.
    process.stdin!.on("error", () => {});
    process.stdout!.setEncoding("utf8").on("data", (text: string) => {
      if (this.#output.length <= MAX_OUTPUT) this.#output += text;
      if (this.#output.length > MAX_OUTPUT) kill();
      this.#wake();
    });
    process.stderr!.setEncoding("utf8").on("data", (text: string) => {
      this.errors = (this.errors + text).slice(-ERRORS_KEPT);
      echo?.(printableLines(text));
    });
  }

  /** Null unless it has exited by itself. */
  get status(): number | null {
    return this.#child.process.exitCode;
  }

  /** Calls back when it has ended, and all its output has arrived. */
  onEnd(listener: () => void): void {
    this.#child.process.on("close", listener);
  }

  /** Ends the wait for an answer. */
  interrupt(): void {
    this.#ended ??= "was interrupted";
    this.#wake();
  }

  /** Sends a line, and gives the line that answers it or what went wrong. */
  async exchange(question: string, seconds: number): Promise<{ line: string } | Slip> {
    if (this.#output.trim() !== "")
      return { wrong: `wrote ${excerpt(this.#output)}, a line that nobody asked for,`, advice: ANSWERS_ONLY };
    this.#child.process.stdin!.write(`${question}\n`);
    await this.#until(
      () => this.#output.length > MAX_OUTPUT || this.#output.trimStart().includes("\n"),
      seconds * 1000,
    );
    if (this.#output.length > MAX_OUTPUT)
      return { wrong: `flooded its output, past ${MAX_OUTPUT} characters,` };
    const [line, ...rest] = this.#output.trimStart().split("\n");
    if (rest.length === 0 && this.#ended) return { wrong: this.#ended };
    if (rest.length === 0)
      return {
        wrong: `gave no answer within ${Number(seconds.toPrecision(6))} s`,
        advice: line
          ? `It wrote ${excerpt(line)} and did not end the line.`
          : "An answer counts once its line is ended and flushed. If the bot is just slow, raise --move-time.",
      };
    this.#output = rest.join("\n");
    return { line: line!.trim() };
  }

  /** After a fault its input stays open, or a complaint about that would be taken for the cause. */
  async stop({ atFault = false } = {}): Promise<void> {
    const { process, kill } = this.#child;
    if (!atFault) process.stdin!.end();
    await this.#until(() => false, GRACE_MS);
    kill();
    await this.#until(() => false, GRACE_MS);
    for (const stream of process.stdio) stream?.destroy();
  }

  /** Waits for the condition, the process's end or the time, whichever comes first. */
  #until(condition: () => boolean, ms: number): Promise<void> {
    return new Promise((resolve) => {
      // If we were held up ourselves, an answer that came in time is read first.
      const timer = setTimeout(() => setImmediate(resolve), ms);
      this.#wake = () => {
        if (!this.#ended && !condition()) return;
        clearTimeout(timer);
        resolve();
      };
      this.#wake();
    });
  }
}
