import { SingleBar } from "cli-progress";
import { printableLines } from "../../text/terminal.ts";

export interface Progress {
  update(done: number): void;
  /** Prints a message above the bar. */
  say(message: string): void;
  stop(): void;
}

/** A bar on standard error, drawn only on a terminal and cleared when it stops. */
export function showProgress(total: number, unit: string): Progress {
  const bar = new SingleBar({
    format: `{bar} {percentage}% | {value} of {total} ${unit} | {eta_formatted} left`,
    clearOnComplete: true,
    // Otherwise Ctrl-C would leave the terminal without line wrapping.
    linewrap: true,
  });
  bar.start(total, 0);
  return {
    update: (done) => bar.update(done),
    say(message) {
      const done = Math.round(bar.getProgress() * total);
      bar.stop();
      console.error(printableLines(message));
      bar.start(total, done);
    },
    stop: () => bar.stop(),
  };
}
