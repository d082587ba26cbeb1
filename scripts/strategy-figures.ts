// Measures the figures of the strategy page again, as after training: npx tsx scripts/strategy-figures.ts
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import type { StrategyResult } from "../src/lab/strategy.ts";

const study = ["dist/cli/main.js", "lab", "strategy", "--deals", "10000", "--json"];
const { deals, habits }: StrategyResult = JSON.parse(
  execFileSync(process.execPath, study, { encoding: "utf8" }),
);
const costs = Object.fromEntries(habits.map(({ habit, cost }) => [habit, cost]));
const rounded = (_: string, value: unknown): unknown =>
  typeof value === "number" ? Number(value.toFixed(4)) : value;
writeFileSync("src/web/lab/measured.json", `${JSON.stringify({ deals, costs }, rounded, 2)}\n`);
