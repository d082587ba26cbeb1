// Measures the advice on habits again, in the app and in the docs: npx tsx scripts/strategy-figures.ts

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { figureParts } from "../src/lab/readings/voice.ts";
import { strategyStudy } from "../src/lab/strategy.ts";
import { STANDARD_RULES } from "../src/rules/options.ts";

const FIGURES = "docs/figures.md";
const MEASURED = "src/web/lab/measured.json";
const SAMPLE_DEALS = 5;

const study = await strategyStudy({ ...STANDARD_RULES, players: 6, bots: "expert", deals: 2000, seed: 1 });
for (let step = 0; step < SAMPLE_DEALS; step++) study.step();
// A test repeats these first deals, and so notices when the rules or the expert have changed.
const sample = {
  deals: SAMPLE_DEALS,
  kept: study.result().habits.map(({ keptAnyway }) => keptAnyway?.value ?? null),
};
for (let step = SAMPLE_DEALS; step < study.steps; step++) study.step();
const result = study.result();
writeFileSync(MEASURED, JSON.stringify({ sample, result }));
execFileSync("npx", ["biome", "format", "--write", MEASURED]);

const costs = new Map<string, string>(
  result.habits.map(({ habit, cost }) => [habit, figureParts(cost!, "places", "en").join(" ")]),
);
const page = readFileSync(FIGURES, "utf8").replace(/(`([a-z-]+)` +\| )[^|]+/g, (cell, start, habit) =>
  costs.has(habit) ? (start + costs.get(habit)).padEnd(cell.length) : cell,
);
writeFileSync(FIGURES, page);
