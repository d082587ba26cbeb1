// The speed and memory of the built simulate command, start-up included: npx tsx bench/simulate.ts
import { execFileSync } from "node:child_process";
import { EXECUTABLE } from "../test/support/server.ts";
import { report } from "./figures.ts";

const USAGE_AT_EXIT =
  'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';

for (const hands of [100_000, 1_000_000]) {
  const simulate = `simulate --players 6 --hands ${hands} --bots easy --seed 1 --json`.split(" ");
  const output = execFileSync(process.execPath, ["--import", USAGE_AT_EXIT, EXECUTABLE, ...simulate], {
    encoding: "utf8",
  });
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(
    output.trim().split("\n").at(-1)!,
  );
  report(`${hands} hands: hands per CPU second`, (hands * 1e6) / (userCPUTime + systemCPUTime), {
    atLeast: 20_000,
  });
  report(`${hands} hands: peak memory, MB`, (maxRSS * 1024) / 1e6);
}
