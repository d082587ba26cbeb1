import { expect, test } from "vitest";
import { child } from "../../test/support/child.ts";
import { playHeat, standing } from "../lab/arena.ts";
import { JESTER } from "../rules/cards.ts";
import { dealCards } from "../rules/deal.ts";
import { STANDARD_RULES } from "../rules/options.ts";
import { startHand } from "../rules/play.ts";
import { playOut } from "../rules/playout.ts";
import { seededRandom } from "../rules/random.ts";
import { viewOf } from "../rules/view.ts";
import { gentle } from "./gentle.ts";

test("a child who knows only the rules places 3.2 to 3.5 against five gentle bots, margin included", () => {
  const heat = playHeat(child, gentle, { ...STANDARD_RULES, players: 6, seed: 1 }, 0, 2500);
  const { meanPlace, margin95 } = standing([heat], 6);
  expect(meanPlace - margin95).toBeGreaterThan(3.2);
  expect(meanPlace + margin95).toBeLessThan(3.5);
});

test.each([
  ["its biggest set, however good", [3, 3, 3, 11, 11, 12], [3, 3, 3]],
  ["the better of two pairs", [4, 4, 9, 12, 12], [4, 4]],
  ["its worst lone card while it has many", [1, 5, 8, 10, 12], [12]],
  ["its best one near the end", [2, 8, 12], [2]],
  ["no Jester before its last set", [7, 7, 9, 13], [7, 7]],
  ["its last set, Jesters and all", [9, 13, 13], [9, 13, 13]],
])("gentle leads %s", (_, cards, led) => {
  expect(gentle(viewOf(startHand([cards, [12], [12]], { taxes: "none" }), 0)).cards).toEqual(led);
});

test("gentle never passes by choice, misses going out, splits a number to lead, or minds who is ahead", () => {
  const random = seededRandom(1);
  const watched = (view) => {
    const move = gentle(view);
    const { phase, hand, toBeat, legalMoves, cardCounts } = view;
    if (phase !== "play") return move;
    expect(move.type).toBe("play");
    if (legalMoves.some(({ cards }) => cards?.length === hand.length)) expect(move.cards).toEqual(hand);
    else if (!toBeat)
      expect(move.cards).toEqual(hand.filter((card) => card === move.cards[0] && card !== JESTER));
    expect(gentle({ ...view, cardCounts: cardCounts.map(() => 1), finished: [], history: [] })).toEqual(move);
    return move;
  };
  for (let players = 2; players <= 12; players++)
    playOut(startHand(dealCards(players, random)), Array(players).fill(watched), random);
});
