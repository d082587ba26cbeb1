import { expect, test } from "vitest";
import { copyHand, startHand, tryMove, viewOf } from "../../src/index.ts";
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
