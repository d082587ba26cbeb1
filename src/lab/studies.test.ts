import { expect, test } from "vitest";
import { bots } from "../bots/index.ts";
import { STANDARD_RULES } from "../rules/options.ts";
import { seededRandom } from "../rules/random.ts";
import { climb, reign } from "./chain.ts";
import { Tally } from "./estimates.ts";
import { mobilityStudy } from "./mobility.ts";
import { moversAt } from "./seating.ts";
import { playTable } from "./simulate.ts";
import { strategyStudy } from "./strategy.ts";

const TABLE = { ...STANDARD_RULES, players: 6, bots: "easy", seed: 1 };

function finish(study) {
  for (let step = 0; step < study.steps; step++) study.step();
  return study.result();
}

test.each([
  [2, 0, 0, 0, 0],
  [3, 1, 2, 0, 0],
  [4, 2, 3, 1.333, 2],
  [5, 3, 4, 2.417, 4],
  [6, 4, 5, 3.1, 4],
])("movers at a table of %i", (players, mean, max, fewestMean, fewestMax) => {
  expect(moversAt(players)).toMatchObject({
    standard: { mean, max },
    "fewest-moves": { mean: expect.closeTo(fewestMean, 3), max: fewestMax },
  });
});

test("an easy Greater Dalmuti keeps the throne in 43% of hands, and in 28% without taxes", async () => {
  const { tables } = finish(await mobilityStudy({ ...TABLE, compare: "causes", deals: 10_000 }));
  expect(Math.abs(tables[0].measures.keepsThrone.value - 0.43)).toBeLessThan(0.015);
  expect(Math.abs(tables[2].measures.keepsThrone.value - 0.28)).toBeLessThan(0.015);
});

test("the climb worked out from single deals is the one seen at a long table", async () => {
  const [{ measures }] = finish(await mobilityStudy({ ...TABLE, deals: 20_000 })).tables;
  const table = playTable({ bots: Array(6).fill(bots.easy), rules: STANDARD_RULES, seed: 2 });
  const hands = Array.from({ length: 20_000 }, () => table.next().value.ranking);
  const climbs = hands.slice(0, -500).map((ranking, start) => {
    let played = 1;
    while (hands[start + played][0] !== ranking[5]) played++;
    return played;
  });
  const seen = climbs.reduce((sum, played) => sum + played) / climbs.length;
  expect(Math.abs(seen - measures.climb.value)).toBeLessThan(2 * measures.climb.margin);
});

test("by luck alone, a reign among four lasts 4/3 hands and a climb takes 4", () => {
  const luck = Array(4).fill(Array(4).fill(1 / 4));
  expect([reign(luck), climb(luck)]).toEqual([expect.closeTo(4 / 3), expect.closeTo(4)]);
});

test("a margin covers the truth about 95 times in 100", () => {
  const random = seededRandom(1);
  const covered = Array.from({ length: 1000 }, () => {
    const tally = new Tally(2);
    for (let deal = 0; deal < 200; deal++) tally.nextDeal()[Number(random() < 0.3)]++;
    const { value, margin } = tally.estimator()(([no, yes]) => yes / (no + yes));
    return Math.abs(value - 0.3) <= margin;
  });
  expect(Math.abs(covered.filter(Boolean).length - 950)).toBeLessThan(20);
});

test("a habit that a bot has already changes nothing, and a bad one costs the expert dearly", async () => {
  const habitsOf = async (level) => {
    const { habits } = finish(await strategyStudy({ ...TABLE, bots: level, deals: 30 }));
    return Object.fromEntries(habits.map((cost) => [cost.habit, cost]));
  };
  const easy = await habitsOf("easy");
  for (const habit of ["never-pass", "lead-worst", "tax-worst"]) expect(easy[habit].changes.value).toBe(0);
  expect(easy["lead-best"].cost.value).toBeGreaterThan(0.3);
  expect((await habitsOf("expert"))["lead-best"].cost.value).toBeGreaterThan(1);
});
