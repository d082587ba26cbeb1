import { readFileSync } from "node:fs";

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))]!;
}

/** In milliseconds. */
export async function timed(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** User and system time of a process, or of its main thread alone. Linux only, as is the next. */
export function cpuSeconds(pid: number, threads: "all" | "main" = "all"): number {
  const file = threads === "all" ? `/proc/${pid}/stat` : `/proc/${pid}/task/${pid}/stat`;
  const [user, system] = readFileSync(file, "utf8").split(") ")[1]!.split(" ").slice(11, 13);
  return (Number(user) + Number(system)) / 100;
}

export function peakMegabytes(pid: number): number {
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))![1]) * 1024) / 1e6;
}

/** Prints a figure beside its target, and fails the run if it misses. */
export function report(what: string, value: number, target?: { atMost: number } | { atLeast: number }): void {
  const met = !target || ("atMost" in target ? value <= target.atMost : value >= target.atLeast);
  const goal = !target
    ? ""
    : "atMost" in target
      ? ` (at most ${target.atMost})`
      : ` (at least ${target.atLeast})`;
  console.log(
    `${what}: ${value >= 100 ? Math.round(value) : Number(value.toPrecision(3))}${goal}${met ? "" : " MISSED"}`,
  );
  if (!met) process.exitCode = 1;
}
