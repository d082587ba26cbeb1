// Measures the strategy guide again, in the app and in the docs: npx tsx scripts/strategy-figures.ts

import { readFileSync, writeFileSync } from "node:fs";
import { figureParts } from "../src/lab/readings/voice.ts";
import { strategyStudy } from "../src/lab/strategy.ts";
import { STANDARD_RULES } from "../src/rules/options.ts";

const FIGURES = "docs/figures.md";

const study = await strategyStudy({ ...STANDARD_RULES, players: 6, bots: "expert", deals: 4000, seed: 1 });
for (let step = 0; step < study.steps; step++) study.step();
const { deals, habits } = study.result();
const costs = Object.fromEntries(habits.map(({ habit, cost }) => [habit, cost!]));
writeFileSync("src/web/lab/measured.json", `${JSON.stringify({ deals, costs }, null, 2)}\n`);

const page = readFileSync(FIGURES, "utf8").replace(/(`([a-z-]+)` +\| )[^|]+/g, (cell, start, habit) =>
  (start + figureParts(costs[habit]!, "places", "en").join(" ")).padEnd(cell.length),
);
writeFileSync(FIGURES, page);
