import { expect, test } from "vitest";
import { applyMove, startHand } from "../../../rules/play.ts";
import { viewOf } from "../../../rules/view.ts";
import { moveOf, resized, shifted, tap, tapCountingDown } from "./selection.ts";

function holding(cards, toBeat?) {
  const hand = startHand(toBeat ? [[...toBeat, 12], cards, [12]] : [cards, [12]], { taxes: "none" });
  if (toBeat) applyMove(hand, { player: 0, type: "play", cards: toBeat });
  return viewOf(hand, hand.turn);
}

const taps = (view, ...ranks) => ranks.reduce((selection, rank) => tap(view, selection, rank), []);

test.each([
  ["a lead takes the whole number", [4, 9, 9, 9, 13], undefined, [9], [9, 9, 9]],
  ["the last number takes the Jesters with it", [9, 9, 13], undefined, [9], [9, 9, 13]],
  ["Jesters join a lead one by one", [4, 9, 13, 13], undefined, [9, 13, 13], [9, 13, 13]],
  ["and leave again", [4, 9, 13, 13], undefined, [9, 13, 13, 13], [9]],
  ["Jesters lead alone, one by one", [4, 13, 13], undefined, [13, 13], [13, 13]],
  ["or together as the last cards", [13, 13], undefined, [13], [13, 13]],
  ["a Jester tapped first joins the lead", [4, 9, 9, 13, 13], undefined, [13, 9], [9, 9, 13]],
  ["and takes a card's place in following", [4, 4, 7, 13], [9, 9], [13, 4], [4, 13]],
  ["following takes just enough", [4, 4, 4, 13], [9, 9], [4], [4, 4]],
  ["with as few Jesters as will do", [4, 4, 7, 13, 13], [9, 9, 9], [4], [4, 4, 13]],
  ["a second tap puts the number back", [4, 7], [9], [4, 4], []],
  ["a number that can't play changes nothing", [4, 10], [9], [4, 10], [4]],
])("%s", (_, cards, toBeat, ranks, selected) => {
  expect(taps(holding(cards, toBeat), ...ranks)).toEqual(selected);
});

test("a lead shrinks by a card, while in following a Jester takes its place", () => {
  expect(resized(holding([4, 4, 7, 13]), [4, 4], -1)).toEqual([4]);
  expect(resized(holding([4, 4, 7, 13], [9, 9]), [4, 4], -1)).toEqual([4, 13]);
  expect(resized(holding([4, 4, 7], [9, 9]), [4, 4], -1)).toBeUndefined();
});

test("a gift is any two cards, the newest in place of the oldest", () => {
  const view = viewOf(
    startHand([
      [3, 9, 12, 12],
      [1, 2],
    ]),
    0,
  );
  expect(moveOf(view, taps(view, 12))).toBeUndefined();
  expect(moveOf(view, taps(view, 12, 12)).cards).toEqual([12, 12]);
  expect(moveOf(view, taps(view, 3, 12, 9)).cards).toEqual([9, 12]);
  expect(taps(view, 12, 9, 12)).toEqual([9]);
});

test("the arrows reach every gift, Jesters included", () => {
  const view = viewOf(
    startHand([
      [3, 9, 9, 12, 13],
      [1, 2],
    ]),
    0,
  );
  const reached = new Map([["", []]]);
  for (const selection of reached.values()) {
    for (const by of [1, -1]) {
      for (const next of [shifted(view, selection, by), resized(view, selection, by) ?? selection])
        reached.set(String(next), next);
    }
  }
  const gifts = [...reached.values()].filter((gift) => gift.length === 2).map((gift) => moveOf(view, gift));
  expect(new Set(gifts)).toEqual(new Set(view.legalMoves));
});

test("with no − to tap, a lead counts down to none, and a second tap never spends a Jester in following", () => {
  const tapped = (view, times) =>
    Array(times)
      .fill(9)
      .reduce((cards, number) => tapCountingDown(view, cards, number), []);
  const cards = [4, 9, 9, 9, 13];
  expect([1, 2, 3, 4].map((times) => tapped(holding(cards), times))).toEqual([[9, 9, 9], [9, 9], [9], []]);
  expect([1, 2].map((times) => tapped(holding(cards, [11, 11]), times))).toEqual([[9, 9], []]);
});
