import { expect, test } from "vitest";
import { lateView } from "../../../test/support/ending.ts";
import { dealCards } from "../../rules/deal.ts";
import { startHand } from "../../rules/play.ts";
import { playOut } from "../../rules/playout.ts";
import { seededRandom } from "../../rules/random.ts";
import { expert } from "../expert.ts";
import { hint } from "./hint.ts";
import { decisionsOf, judge } from "./review.ts";

const verdictOn = (view, cards) =>
  judge({ index: 0, view, played: { player: 0, type: "play", cards } }, seededRandom(1));

test("a hint leads with the expert's move", () => {
  const random = seededRandom(2);
  const advised = (view) => {
    expect(hint(view)[0].move).toBe(expert(view));
    return expert(view);
  };
  for (const players of [2, 5])
    playOut(startHand(dealCards(players, random)), Array(players).fill(advised), random);
});

test("against a last card that beats anything, the coach promises no lead, and says that all is lost", () => {
  const advice = hint(lateView([[5, 6, 9, 10, 10], [1]], [8]));
  expect(advice.map(({ outcome }) => outcome)).toEqual(["loses", "loses", "loses"]);
  expect(advice[0].reason).toEqual({ code: "bestChance" });
  expect(advice.map(({ reason }) => reason.code)).not.toContain("contests");
});

test("a thrown win is certain, costs a whole place, and comes with the line", () => {
  const { expectedPlace, better } = verdictOn(
    lateView([
      [6, 8, 10, 12, 12],
      [7, 7, 8],
    ]),
    [10],
  );
  expect(expectedPlace).toBe(2);
  expect(better).toMatchObject({
    move: { cards: [8] },
    certain: true,
    cost: 1,
    difference: { code: "thrownWin" },
  });
  expect(better.difference.line[0]).toBe(better.move);
});

test("of two moves that both win by force, both are fine", () => {
  const view = lateView([
    [5, 8, 12, 12],
    [5, 11, 11, 11, 12],
  ]);
  const verdicts = [[5], [12, 12]].map((cards) => verdictOn(view, cards));
  expect(verdicts.map(({ expectedPlace }) => expectedPlace)).toEqual([1, 1]);
  expect(verdicts.flatMap(({ better }) => better ?? [])).toMatchObject([
    { cost: 0, difference: { code: "bothFine" } },
  ]);
});

test("where play-outs show no difference both are fine, and the margin is not nothing", () => {
  const { better } = verdictOn(
    lateView([
      [1, 2, 2],
      [9, 10],
      [11, 12],
    ]),
    [2],
  );
  expect(better).toMatchObject({ cost: 0, certain: false, difference: { code: "bothFine" } });
  expect(better.margin.toFixed(2)).toBe("0.01");
});

test("a review finds a cost beyond noise in throwing the best cards away, which is the gap to the expert's place", () => {
  const random = seededRandom(5);
  const deal = dealCards(5, random);
  const firstVerdict = (bot) => {
    const moves = [];
    playOut(startHand(deal, { taxes: "none" }), Array(5).fill(expert).with(0, bot), random, moves);
    return judge(decisionsOf({ deal, moves, rules: { taxes: "none" } }, 0)[0], random);
  };
  const { better, expectedPlace } = firstVerdict((view) => view.legalMoves[0]);
  const sound = firstVerdict(expert);
  expect(better.cost).toBeGreaterThan(better.margin);
  expect(better.difference.code).not.toBe("bothFine");
  expect(better.move).toEqual(sound.played);
  expect(Math.abs(expectedPlace - better.cost - sound.expectedPlace)).toBeLessThan(better.cost / 2);
});
