import { expect, test } from "vitest";
import { copyHand, startHand, tryMove, viewOf, waitingFor } from "../../src/index.ts";
import { dealWithJesters, Evening } from "../support/evening.ts";

const DEAL = [
  [9, 10, 11],
  [8, 12],
  [3, 7],
  [1, 2, 6],
];

test("a Peon who has paid first sees no gift until both Dalmutis have chosen", () => {
  const hand = startHand(DEAL, { taxes: "peon-first" });
  tryMove(hand, { player: 0, type: "tax", cards: [10, 11] });
  expect(viewOf(hand, 3).tax).toEqual({ gave: [1, 2], received: [] });
  tryMove(hand, { player: 1, type: "tax", cards: [12] });
  expect(viewOf(hand, 3).tax).toEqual({ gave: [1, 2], received: [10, 11] });
});

test("nothing done to a view or a copy changes the hand", () => {
  const hand = startHand(DEAL);
  const before = structuredClone(hand);
  const copy = copyHand(hand);
  tryMove(copy, { player: 0, type: "tax", cards: [10, 11] });
  tryMove(copy, { player: 1, type: "tax", cards: [12] });
  expect(tryMove(copy, { player: 0, type: "play", cards: [1] })).toBeNull();
  for (const field of Object.values(viewOf(hand, 0))) if (Array.isArray(field)) field.push(0);
  expect(hand).toEqual(before);
});

test("where Peons pay first, their own cards before Ready don't tell whether someone holds both Jesters", () => {
  const names = ["Ada", "Ben", "Cleo", "Dev"];
  for (const holder of [null, 1]) {
    const deal = dealWithJesters(4, holder);
    const evening = new Evening(names, { settings: { taxes: "peon-first" } }).deal(deal);
    expect(names.map((name) => evening.sees(name).you.cards)).toEqual(deal);
  }
});

/** The Greater Peon holds both Jesters, or else one of them is a Merchant's. */
const fiveHands = (both) => [
  [9, 10, 11],
  [8, 12],
  both ? [5, 6] : [5, 13],
  [3, 7],
  [1, 2, 13, both ? 13 : 6],
];

test.each(["simultaneous", "peon-first", "none"])(
  "with taxes %s, a view doesn't say that someone else may call a revolution",
  (taxes) => {
    const hand = startHand(fiveHands(true), { taxes });
    const before = structuredClone(hand);
    const without = startHand(fiveHands(false), { taxes });
    expect(viewOf(hand, 4).phase).toBe("revolution");
    const next = waitingFor(without);
    for (const player of [0, 1, 3]) {
      const usual = viewOf(without, player);
      const unasked = {
        hand: fiveHands(true)[player],
        cardCounts: [3, 2, 2, 2, 4],
        tax: null,
        legalMoves: [],
      };
      expect(viewOf(hand, player)).toEqual(next.includes(player) ? { ...usual, ...unasked } : usual);
    }
    expect(viewOf(hand, 2)).toEqual({ ...viewOf(without, 2), hand: [5, 6] });
    expect(hand).toEqual(before);
  },
);
