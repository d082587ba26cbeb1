import { expect, test } from "vitest";
import { bots } from "../bots/index.ts";
import { deckOf } from "../rules/cards.ts";
import { dealCards } from "../rules/deal.ts";
import { STANDARD_RULES } from "../rules/options.ts";
import { seededRandom } from "../rules/random.ts";
import { climb, reign } from "./chain.ts";
import { CHEATS } from "./cheats.ts";
import { Tally } from "./estimates.ts";
import { mobilityStudy } from "./mobility.ts";
import { comparisonReadings } from "./readings/mobility.ts";
import { mobilitySlide } from "./readings/mobility-slide.ts";
import { ENGLISH } from "./readings/voice.ts";
import { COMPARISONS } from "./scenarios.ts";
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

test("a crooked deal is still a deal, and does what it says as far as the hands allow", () => {
  const random = seededRandom(1);
  const DONE = {
    "the-one": (deal) => deal.at(-1).includes(1),
    jesters: (deal) => deal.at(-1).filter((card) => card === 13).length === 2,
    "best-cards": (deal) =>
      deal.at(-1).filter((card) => card <= 3).length === Math.min(6, deal.at(-1).length),
    "poor-dalmuti": (deal) => deal[0].every((card) => card >= 7),
  };
  for (const [name, cheat] of Object.entries(CHEATS)) {
    for (let turn = 0; turn < 330; turn++) {
      const highestRank = 10 + (turn % 3);
      const deal = dealCards(2 + (turn % 11), random, highestRank);
      const sizes = deal.map((cards) => cards.length);
      cheat(deal, random);
      expect(deal.map((cards) => cards.length)).toEqual(sizes);
      expect(deal.flat().sort((a, b) => a - b)).toEqual(deckOf(highestRank));
      expect(DONE[name](deal), name).toBe(true);
    }
  }
});

test("an easy Greater Peon wins 7% of hands honestly, and half with both Jesters", async () => {
  const result = finish(await mobilityStudy({ ...TABLE, compare: "cheating", deals: 3000 }));
  const [honest, theOne, jesters] = result.tables;
  expect(Math.abs(honest.measures.peonWins.value - 0.07)).toBeLessThan(0.015);
  expect(Math.abs(jesters.measures.peonWins.value - 0.5)).toBeLessThan(0.02);
  expect(theOne.differences.keepsThrone.value).toBeGreaterThan(0.05);
  expect(mobilitySlide(result, ENGLISH).sentence).toMatch(/^Cheating pays: .* both Jesters wins/);
});

test.each([
  [{}, /^These are the standard rules/],
  [{ firstLead: "peon" }, /^These rules shake the throne/],
  [{ passing: "binding" }, /a hand shrinks from 12\d turns to 1[01]\d/],
  [{ taxes: "peon-first" }, /^These bots can’t tell/],
])("beside the standard game, the slide for %o tells what changed", async (rules, sentence) => {
  const result = finish(await mobilityStudy({ ...TABLE, ...rules, compare: "standard", deals: 500 }));
  expect(mobilitySlide(result, ENGLISH).sentence).toMatch(sentence);
});

test("a rule that these bots ignore, or that can do nothing at this table, is not called noise", async () => {
  const result = finish(await mobilityStudy({ ...TABLE, players: 4, compare: "rules", deals: 100 }));
  const readings = comparisonReadings(result, ENGLISH).join("\n");
  expect(readings).toMatch(/^Binding passes: these bots can’t tell it/m);
  expect(readings).toMatch(/^Merchants’ exchange: at this table it is the same game/m);
  expect(readings).toMatch(/^The throne’s fall: the throne is kept exactly as often/m);
});

test.each(COMPARISONS)(
  "the slide on %s is whole from the first few deals, under any rules",
  async (compare) => {
    const rules = {
      ties: "allowed",
      passing: "binding",
      taxCards: 3,
      merchantExchange: true,
      thronesFall: true,
    };
    const result = finish(await mobilityStudy({ ...TABLE, ...rules, compare, deals: 3 }));
    const { sentence, bars } = mobilitySlide(result, ENGLISH);
    const names = bars.map(({ name }) => name);
    expect(new Set(names).size).toBe(Math.min(6, result.tables.length));
    expect([sentence, ...names, ...comparisonReadings(result, ENGLISH)].join("\n")).not.toMatch(
      /[a-z]\.[a-z]|NaN|undefined| {2}/,
    );
  },
);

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
