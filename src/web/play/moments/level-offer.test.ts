import { expect, test } from "vitest";
import { Evening } from "../../../../test/support/evening.ts";
import { levelOffer } from "./level-offer.ts";

// Each deal gives Ada, who leads, that place.
const DEALS = { first: [[1], [8], [9]], second: [[12, 2], [1], [11, 10, 13]], last: [[12, 11], [3], [2]] };

function setBots(evening, level) {
  for (const { id, bot } of evening.table.people)
    if (bot) evening.does("Ada", { type: "set-bot", person: id, level });
}

function after(places, level = "easy", names = ["Ada"]) {
  const evening = new Evening(names, { bots: 3 - names.length, settings: { taxes: "none" } });
  setBots(evening, level);
  return played(evening, places);
}

function played(evening, places) {
  for (const place of places) {
    const { finished } = evening.deal(DEALS[place]).playUntil("over").sees().hand;
    expect(Object.keys(DEALS)[finished.indexOf(0)]).toBe(place);
  }
  return evening;
}

const offerAt = (evening, key = "Ada") =>
  levelOffer(
    evening.sees(key),
    evening.finished.map(({ summary }) => summary),
  );

test.each([
  [["first", "first"], "easy", { way: "up", level: "medium" }],
  [["last", "first", "first"], "gentle", { way: "up", level: "easy" }],
  [["last", "last"], "easy", { way: "down", level: "gentle" }],
  [["first"], "easy", null],
  [["first", "second", "first"], "easy", null],
  [["first", "last"], "easy", null],
  [["first", "first"], "expert", null],
  [["last", "last"], "gentle", null],
])("after %j against %s, the offer is %j", (places, level, offer) => {
  expect(offerAt(after(places, level))).toEqual(offer);
});

test("a new level needs two hands of its own", () => {
  const evening = after(["first", "first"]);
  setBots(evening, "medium");
  expect(offerAt(evening)).toBe(null);
  expect(offerAt(played(evening, ["first"]))).toBe(null);
  expect(offerAt(played(evening, ["first"]))).toEqual({ way: "up", level: "expert" });
});

test("nothing is offered in company, or to a watcher", () => {
  expect(offerAt(after(["first", "first"], "easy", ["Ada", "Ben"]))).toBe(null);
  expect(offerAt(after(["first", "first"]), null)).toBe(null);
});
