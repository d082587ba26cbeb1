import { expect, test } from "vitest";
import { child } from "../../../test/support/child.ts";
import { lateView } from "../../../test/support/ending.ts";
import { randomRules } from "../../../test/support/rules.ts";
import { dealCards } from "../../rules/deal.ts";
import { drawLots } from "../../rules/lots.ts";
import { startHand } from "../../rules/play.ts";
import { playOut } from "../../rules/playout.ts";
import { seededRandom } from "../../rules/random.ts";
import { expert } from "../expert.ts";
import { costOf, lossOf } from "./cost.ts";
import { hint } from "./hint.ts";
import { reasonFor } from "./reasons.ts";
import { decisionsOf, judge, mistakesIn } from "./review.ts";

const verdictOn = (view, cards) => judge({ index: 0, view, played: { player: 0, type: "play", cards } });

test("following every hint gives nothing away, and is the expert's play", () => {
  const random = seededRandom(2);
  for (const players of [2, 5]) {
    const record = { deal: dealCards(players, random), moves: [] };
    playOut(startHand(record.deal), Array(players).fill(expert), random, record.moves);
    const verdicts = record.deal.flatMap((_, player) => decisionsOf(record, player)).map(judge);
    expect(verdicts.length).toBeGreaterThan(10);
    expect(verdicts.filter(({ better }) => better)).toEqual([]);
  }
});

test("against a last card that beats anything, the coach promises no lead, and says that all is lost", () => {
  const view = lateView([[5, 6, 9, 10, 10], [1]], [8]);
  const advice = hint(view);
  expect(advice.map(({ outcome }) => outcome)).toEqual(["loses", "loses", "loses"]);
  expect(reasonFor(view, advice[0])).toEqual({ code: "bestChance" });
});

test("a thrown win is certain, and costs a whole place", () => {
  const view = lateView([
    [6, 8, 10, 12, 12],
    [7, 7, 8],
  ]);
  expect(verdictOn(view, [10]).better).toMatchObject({
    move: { cards: [8] },
    certain: true,
    places: 1,
    place: 1,
  });
});

test("of two moves that both win by force, both are fine", () => {
  const view = lateView([
    [5, 8, 12, 12],
    [5, 11, 11, 11, 12],
  ]);
  const verdicts = [[5], [12, 12]].map((cards) => verdictOn(view, cards));
  expect(verdicts.flatMap(({ better }) => better ?? [])).toMatchObject([
    { places: 0, certain: true, breach: null },
  ]);
  expect(mistakesIn(verdicts)).toEqual([]);
});

test("where play-outs show no difference, both moves are fine", () => {
  const { better } = verdictOn(
    lateView([
      [1, 2, 2],
      [9, 10],
      [11, 12],
    ]),
    [2],
  );
  expect(better).toMatchObject({ places: 0, certain: false, breach: null });
});

test("throwing the best cards away is a mistake, whose cost the hidden cards don't change", () => {
  const deal = dealCards(5, seededRandom(5));
  const best = deal[0].filter((card) => card === deal[0][0]);
  const [verdict, swapped] = [deal, [deal[0], ...deal.slice(1).reverse()]].map((deal) => {
    const moves = [{ player: 0, type: "play", cards: best }];
    return judge(decisionsOf({ deal, moves, rules: { taxes: "none" } }, 0)[0]);
  });
  expect(verdict.better.places).toBeGreaterThan(0.2);
  expect(verdict.better.breach).not.toBeNull();
  expect(mistakesIn([verdict])).toEqual([[verdict.better.places, verdict.better.breach.principle]]);
  expect(swapped).toEqual(verdict);
});

test("any choice, at any table and under any house rules, costs whole tenths of the places that are left", () => {
  const random = seededRandom(4);
  const phases = new Set();
  for (let players = 2; players <= 12; players++) {
    const rules = randomRules(random);
    const deal = dealCards(players, random, rules.highestRank);
    const record = { deal, rules, lots: drawLots(deal, rules, random), moves: [] };
    playOut(startHand(deal, rules, record.lots), Array(players).fill(child), random, record.moves);
    const decisions = deal.flatMap((_, player) => decisionsOf(record, player));
    for (const { view, played } of decisions) {
      const best = view.legalMoves[0];
      const { places, error } = lossOf(view, played, best, 1);
      expect(Math.abs(places) + error).toBeLessThan(players);
      phases.add(view.phase);
    }
    const { view, played } = decisions.reduce((a, b) => (a.index > b.index ? a : b));
    expect(String(costOf(view, played).places)).toMatch(/^\d(\.\d)?$/);
  }
  expect([...phases]).toEqual(expect.arrayContaining(["tax", "play"]));
});
