// The figures of docs/bots.md: npx tsx bench/bots.ts
import { bots } from "../src/bots/index.ts";
import { LEVELS } from "../src/bots/levels.ts";
import { playHeat, standing } from "../src/lab/arena.ts";
import { STANDARD_RULES } from "../src/rules/options.ts";
import type { Bot } from "../src/rules/playout.ts";
import { dalmuti } from "../test/support/server.ts";
import sparring from "../training/sparring.ts";
import { report } from "./figures.ts";

const worded = ({ meanPlace, margin95 }: ReturnType<typeof standing>): string =>
  `${meanPlace.toFixed(2)} ±${margin95.toFixed(3)}`;

function heat(bot: Bot, field: Bot, players: number, deals: number): string {
  return worded(standing([playHeat(bot, field, { ...STANDARD_RULES, players, seed: 1 }, 0, deals)], players));
}

async function row(bot: string, field: string, sizes: number[], deals: number): Promise<void> {
  const cells = [];
  for (const players of sizes) {
    const { out } = await dalmuti(
      `arena --bot ${bot} --field ${field} --players ${players} --deals ${deals} --json`.split(" "),
    );
    cells.push(worded(JSON.parse(out)));
  }
  console.log(`| ${bot} | ${field} | ${cells.join(" | ")} |`);
}

const time = { moves: 0, total: 0, longest: 0 };
const timed: Bot = (view, random) => {
  const start = performance.now();
  const move = bots.expert(view, random);
  const ms = performance.now() - start;
  Object.assign(time, { moves: time.moves + 1, total: time.total + ms, longest: Math.max(time.longest, ms) });
  return move;
};
for (let players = 2; players <= 12; players++) heat(timed, bots.easy, players, 200);
report("The expert's mean ms a move", time.total / time.moves, { atMost: 20 });
report("Its longest, the first included", time.longest, { atMost: 200 });

console.log(`The sparring partner against easy: ${heat(sparring, bots.easy, 6, 10_000)}`);
console.log(`The expert against the sparring partner: ${heat(bots.expert, sparring, 6, 10_000)}`);
for (const bot of LEVELS)
  for (const field of LEVELS) if (bot !== field) await row(bot, field, [3, 4, 6, 8], 4000);
await row("expert", "medium", [2, 5, 7, 9, 10, 11, 12], 1000);
