// The bots in docs/figures.md: npx tsx bench/bots.ts [part...], where a part is the start of a name below.
import { bots } from "../src/bots/index.ts";
import { favouritesOf } from "../src/bots/network/trained.ts";
import { findPuzzles } from "../src/bots/puzzles/find.ts";
import { type Places, playHeat, standing } from "../src/lab/arena.ts";
import { dealCards } from "../src/rules/deal.ts";
import { type Rules, STANDARD_RULES } from "../src/rules/options.ts";
import { startHand } from "../src/rules/play.ts";
import { type Bot, playOut } from "../src/rules/playout.ts";
import { seededRandom } from "../src/rules/random.ts";
import { child } from "../test/support/child.ts";
import { yardstick } from "../training/yardstick.ts";
import { percentile, report, timed } from "./figures.ts";

const worded = ({ meanPlace, margin95 }: ReturnType<typeof standing>): string =>
  `${meanPlace.toFixed(3)} ±${margin95.toFixed(3)}`;

/** The shipped network with no search or solver, as the yardstick is. */
const network: Bot = (view) => favouritesOf(view)[0]!.move;

const VARIANTS: Record<string, Partial<Rules>> = {
  standard: {},
  binding: { passing: "binding" },
  ties: { ties: "allowed" },
  "peon-leads": { firstLead: "peon" },
  lot: { firstLead: "lot" },
  "tax-1": { taxCards: 1 },
  "tax-3": { taxCards: 3 },
  exchange: { merchantExchange: true },
  throne: { thronesFall: true },
};

/** Each deal's result apart, so that two bots can be compared deal by deal. */
function byDeal(bot: Bot, field: Bot, players: number, deals: number, rules: Partial<Rules> = {}): Places[] {
  return Array.from({ length: deals }, (_, deal) =>
    playHeat(bot, field, { ...STANDARD_RULES, ...rules, players, seed: 1 }, deal, 1),
  );
}

const meanPlace = (...match: Parameters<typeof byDeal>): string =>
  `${worded(standing(byDeal(...match), match[2]))} over ${match[3]} deals`;

function besideYardstick(...[bot, field, players, deals, rules]: Parameters<typeof byDeal>): string {
  const [now, before] = [bot, yardstick].map((one) => byDeal(one, field, players, deals, rules));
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
    report(`${players} experts, p99 ms`, percentile(times, 0.99), { atMost: 30 });
    report(`${players} experts, longest ms`, Math.max(...times));
  }
}

async function puzzleTime(): Promise<void> {
  const finding = findPuzzles(1);
  const ms = await timed(async () => Array.from({ length: 100 }, () => finding.next()));
  report("Finding 100 puzzles, seconds", ms / 1000, { atMost: 30 });
}

const parts = new Map<string, () => unknown>([
  ["speed-moves", moveTimes],
  ["speed-puzzles", puzzleTime],
]);
parts.set("expert-yardstick", () => meanPlace(bots.expert, yardstick, 6, 1000));
for (const players of [2, 3, 4, 5, 8, 12])
  parts.set(`yardstick-of-${players}`, () => meanPlace(network, yardstick, players, 6000 / players));
for (const [name, rules] of Object.entries(VARIANTS)) {
  const deals = name === "standard" ? 3000 : 800;
  parts.set(`yardstick-under-${name}`, () => meanPlace(network, yardstick, 6, deals, rules));
  parts.set(`medium-under-${name}`, () => besideYardstick(network, bots.medium, 6, deals, rules));
}
for (const players of [3, 4, 6, 8]) {
  parts.set(`expert-easy-${players}`, () => besideYardstick(bots.expert, bots.easy, players, 400));
  parts.set(`expert-medium-${players}`, () => besideYardstick(bots.expert, bots.medium, players, 400));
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
