/** Work that can't stop, such as a write to a pipe that nobody reads, is not waited for longer. */
const PATIENCE_MS = 5000;

/** Lets a long run report what it has so far when Ctrl-C is pressed, and then ends as Ctrl-C would have. */
export async function untilInterrupted(work: (interrupted: AbortSignal) => Promise<void>): Promise<void> {
  const interruption = new AbortController();
  const { signal } = interruption;
  // Ctrl-C under npm arrives twice, so a second one is no sign of impatience.
  const interrupt = (): void => interruption.abort();
  const end = (): void => {
    process.off("SIGINT", interrupt);
    if (signal.aborted) process.kill(process.pid, "SIGINT");
  };
  signal.addEventListener("abort", () => setTimeout(end, PATIENCE_MS));
  process.on("SIGINT", interrupt);
  try {
    await work(signal);
  } finally {
    end();
  }
}
