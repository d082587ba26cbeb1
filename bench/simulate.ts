// The speed and memory of the built simulate command, start-up included: npx tsx bench/simulate.ts [ANOTHER/dist/cli/main.js]
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { EXECUTABLE } from "../test/support/server.ts";
import { percentile, report } from "./figures.ts";

const USAGE_AT_EXIT =
  'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';
const PAIRS = 7;

async function simulate(
  build: string,
  hands: number,
  launcher: string[] = [],
): Promise<{ seconds: number; megabytes: number }> {
  const call = `simulate --players 6 --hands ${hands} --bots easy --seed 1 --json`.split(" ");
  const [program, ...args] = [...launcher, process.execPath, "--import", USAGE_AT_EXIT, build, ...call];
  const { stdout } = await promisify(execFile)(program!, args);
  const usage: NodeJS.ResourceUsage = JSON.parse(stdout.trim().split("\n").at(-1)!);
  return { seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, megabytes: (usage.maxRSS * 1024) / 1e6 };
}

for (const hands of [100_000, 1_000_000]) {
  const { seconds, megabytes } = await simulate(EXECUTABLE, hands);
  report(`${hands} hands: hands per CPU second`, hands / seconds, { atLeast: 20_000 });
  report(`${hands} hands: peak memory, MB`, megabytes);
}

const other = process.argv[2];
if (other) {
  const ratios: number[] = [];
  for (let pair = 0; pair < PAIRS; pair++) {
    // Two runs that share one core meet the same noise, which is far larger than their difference.
    const runs = [EXECUTABLE, other].map((build) => simulate(build, 300_000, ["taskset", "-c", "0"]));
    const [ours, theirs] = await Promise.all(runs);
    ratios.push(ours!.seconds / theirs!.seconds);
  }
  report("CPU time over the other build's, median", percentile(ratios, 0.5), { atMost: 1.05 });
  report("  least", Math.min(...ratios));
  report("  most", Math.max(...ratios));
}
