import { expect, test } from "vitest";
import { bestClimb, fortunesOf, longestReign, meanPlace, mostRevolutions } from "./evening.ts";

/** Each hand is "ranks at the deal>order of going out", a letter a person. */
const evening = (...hands) =>
  hands.map((hand, index) => {
    const [dealt, out, caller] = hand.split(/[>!]/);
    return {
      number: index + 1,
      players: [...dealt].map((name) => ({ id: name.charCodeAt(0), name })),
      finished: [...out].map((name) => dealt.indexOf(name)),
      revolution: caller ? { player: dealt.indexOf(caller), greater: dealt.endsWith(caller) } : null,
      points: null,
    };
  });

test("a reign is broken by a lost hand and by a missed one", () => {
  const hands = evening("ABC>ABC", "ABC>ABC", "BC>BC", "BAC>ABC", "ABC>BAC", "BAC>BAC");
  expect(longestReign(fortunesOf(hands))).toEqual({ count: 2, names: ["B", "A"] });
});

test("a climb counts from the rank at the deal, also after a greater revolution", () => {
  const fortunes = fortunesOf(evening("ABCD>DCBA!D"));
  expect(bestClimb(fortunes)).toEqual({ count: 3, names: ["D"] });
  expect(mostRevolutions(fortunes)).toEqual({ count: 1, names: ["D"] });
});

test("a mean place counts only the hands that were played", () => {
  const fortunes = fortunesOf(evening("ABC>CAB", "CA>AC"));
  expect(fortunes.map((fortune) => [fortune.name, meanPlace(fortune)])).toEqual([
    ["A", 1.5],
    ["C", 1.5],
    ["B", 3],
  ]);
});
