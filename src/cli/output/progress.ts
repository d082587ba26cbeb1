import { SingleBar } from "cli-progress";

export interface Progress {
  update(done: number): void;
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
  return { update: (done) => bar.update(done), stop: () => bar.stop() };
}
