// The bots in docs/figures.md: npx tsx bench/bots.ts [part...], where a part is the start of a name below.
import { decisionsOf, judge } from "../src/bots/coach/review.ts";
import { bots } from "../src/bots/index.ts";
import { findPuzzles } from "../src/bots/puzzles/find.ts";
import { playHeat, standing } from "../src/lab/arena.ts";
import { RECORD_FORMAT } from "../src/records/record.ts";
import { dealCards } from "../src/rules/deal.ts";
import type { Move } from "../src/rules/moves.ts";
import { STANDARD_RULES } from "../src/rules/options.ts";
import { startHand } from "../src/rules/play.ts";
import { type Bot, playOut } from "../src/rules/playout.ts";
import { seededRandom } from "../src/rules/random.ts";
import { child } from "../test/support/child.ts";
import yardstick from "../training/yardstick.ts";
import { percentile, report, timed } from "./figures.ts";

const worded = ({ meanPlace, margin95 }: ReturnType<typeof standing>): string =>
  `${meanPlace.toFixed(3)} ±${margin95.toFixed(3)}`;

/** Each deal's result apart, so that two bots can be compared deal by deal. */
function byDeal(
  bot: Bot,
  field: Bot,
  players: number,
  deals: number,
  seed = 1,
): ReturnType<typeof playHeat>[] {
  return Array.from({ length: deals }, (_, deal) =>
    playHeat(bot, field, { ...STANDARD_RULES, players, seed }, deal, 1),
  );
}

const meanPlace = (bot: Bot, field: Bot, players: number, deals: number, seed?: number): string =>
  `${worded(standing(byDeal(bot, field, players, deals, seed), players))} over ${deals} deals`;

function besideYardstick(field: Bot, players: number, deals: number): string {
  const [now, before] = [bots.expert, yardstick].map((bot) => byDeal(bot, field, players, deals));
  const gains = now!.map(({ sum }, deal) => before![deal]!.sum - sum);
  const gain = standing(
    gains.map((sum) => ({ deals: 1, sum, squares: sum * sum })),
    players,
  );
  return `${worded(standing(now!, players))} over ${deals} deals, ${worded(gain)} better than the yardstick`;
}

function moveTimes(): void {
  const random = seededRandom(1);
  for (const players of [2, 3, 4, 6, 8, 12]) {
    const times: number[] = [];
    const timedExpert: Bot = (view) => {
      const start = performance.now();
      const move = bots.expert(view, random);
      times.push(performance.now() - start);
      return move;
    };
    while (times.length < 4000)
      playOut(startHand(dealCards(players, random)), Array(players).fill(timedExpert), random);
    report(`${players} experts, mean ms`, times.reduce((sum, ms) => sum + ms) / times.length, { atMost: 2 });
    report(`${players} experts, p99 ms`, percentile(times, 0.99), { atMost: 50 });
    report(`${players} experts, longest ms`, Math.max(...times));
  }
}

async function reviewTime(): Promise<void> {
  const random = seededRandom(1);
  const decisions = [0, 1, 2, 3, 4, 5].flatMap((player) => {
    const deal = dealCards(6, random);
    const moves: Move[] = [];
    playOut(startHand(deal), Array(6).fill(bots.easy), random, moves);
    return decisionsOf({ format: RECORD_FORMAT, players: [], deal, moves }, player);
  });
  const ms = await timed(async () => decisions.map((decision) => judge(decision, random)));
  report("Reviewing one of six easy players, seconds a hand", ms / 6000);
}

async function puzzleTime(): Promise<void> {
  const finding = findPuzzles(1);
  const ms = await timed(async () => Array.from({ length: 100 }, () => finding.next()));
  report("Finding 100 puzzles, seconds", ms / 1000, { atMost: 30 });
}

const parts = new Map<string, () => unknown>([
  ["speed-moves", moveTimes],
  ["speed-review", reviewTime],
  ["speed-puzzles", puzzleTime],
]);
for (const seed of [1, 2])
  parts.set(`yardstick-6-seed-${seed}`, () => meanPlace(bots.expert, yardstick, 6, 1000, seed));
for (const players of [2, 3, 4, 8, 12])
  parts.set(`yardstick-${players}`, () =>
    meanPlace(bots.expert, yardstick, players, players > 8 ? 200 : 500),
  );
for (const players of [3, 4, 6, 8]) {
  parts.set(`expert-easy-${players}`, () => besideYardstick(bots.easy, players, 400));
  parts.set(`expert-medium-${players}`, () => besideYardstick(bots.medium, players, 400));
  parts.set(`medium-easy-${players}`, () => meanPlace(bots.medium, bots.easy, players, 2000));
  parts.set(`child-gentle-${players}`, () => meanPlace(child, bots.gentle, players, 10_000));
  parts.set(`child-easy-${players}`, () => meanPlace(child, bots.easy, players, 2000));
  parts.set(`easy-gentle-${players}`, () => meanPlace(bots.easy, bots.gentle, players, 2000));
  parts.set(`easy-medium-${players}`, () => meanPlace(bots.easy, bots.medium, players, 2000));
}

const wanted = process.argv.slice(2);
for (const [name, measure] of parts) {
  if (wanted.length > 0 && !wanted.some((start) => name.startsWith(start))) continue;
  const result = await measure();
  if (result) console.log(`${name}: ${result}`);
}
