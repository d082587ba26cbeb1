import { expect, test } from "vitest";
import { applyMove, startHand } from "../../../rules/play.ts";
import { viewOf } from "../../../rules/view.ts";
import { placesRound } from "../../board/places.ts";
import { moveOf, resized, tap } from "./selection.ts";

function holding(cards, toBeat?) {
  const hand = startHand(toBeat ? [[...toBeat, 12], cards, [12]] : [cards, [12]], { taxes: "none" });
  if (toBeat) applyMove(hand, { player: 0, type: "play", cards: toBeat });
  return viewOf(hand, hand.turn);
}

const taps = (view, ...ranks) => ranks.reduce((selection, rank) => tap(view, selection, rank), []);

test.each([
  ["a lead takes the whole rank", [4, 9, 9, 9, 13], undefined, [9], [9, 9, 9]],
  ["the last rank takes the Jesters with it", [9, 9, 13], undefined, [9], [9, 9, 13]],
  ["Jesters join a lead one by one", [4, 9, 13, 13], undefined, [9, 13, 13], [9, 13, 13]],
  ["and leave again", [4, 9, 13, 13], undefined, [9, 13, 13, 13], [9]],
  ["Jesters lead alone", [4, 13, 13], undefined, [13], [13, 13]],
  ["following takes just enough", [4, 4, 4, 13], [9, 9], [4], [4, 4]],
  ["with as few Jesters as will do", [4, 4, 7, 13, 13], [9, 9, 9], [4], [4, 4, 13]],
  ["a second tap puts the rank back", [4, 7], [9], [4, 4], []],
  ["a rank that can't play changes nothing", [4, 10], [9], [4, 10], [4]],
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

test("every size of table has a chair each, going clockwise from the bottom", () => {
  for (let players = 2; players <= 12; players++) {
    const places = placesRound(players);
    const turn = ({ x, y }) => Math.atan2(0.5 - x, y - 0.5);
    const angles = places.map((place) => (turn(place) - turn(places[0]) + 2 * Math.PI) % (2 * Math.PI));
    expect(places[0].y).toBe(1);
    expect(new Set(angles).size).toBe(players);
    expect(angles).toEqual(angles.toSorted((a, b) => a - b));
  }
});
