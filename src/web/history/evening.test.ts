import { expect, test } from "vitest";
import { seededRandom, shuffle } from "../../rules/random.ts";
import { fortunesOf, meanPlace } from "./evening.ts";
import { honoursOf } from "./honours.ts";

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

/** Scores are written "A5 B3", best first. */
const tally = (scores = "", earlier = "") => ({
  scores: (scores.match(/\w\d+/g) ?? []).map((score) => ({
    person: score.charCodeAt(0),
    points: +score.slice(1),
  })),
  earlierWinners: [...earlier].map((name) => name.charCodeAt(0)),
});

const honours = (hands, ...games) =>
  Object.fromEntries(
    honoursOf(hands, tally(...games)).map(({ fortune, kind, count }) => [fortune.name, `${kind} ${count}`]),
  );

const roll = (hands, ...games) =>
  honoursOf(hands, tally(...games)).map(({ fortune, role }) => `${fortune.name} ${role}`);

test("a reign is broken by a lost hand and by a missed one", () => {
  const hands = evening("ABC>ABC", "ABC>ABC", "BC>CB", "CAB>ABC", "ABC>BAC", "BAC>ABC");
  expect(honours(hands).A).toBe("reign 2");
});

test("a climb counts from the rank at the deal, also after a greater revolution", () => {
  expect(honours(evening("ABCD>DCBA!D"))).toEqual({
    D: "reign 1",
    C: "second 1",
    B: "neverLast 1",
    A: "fall 3",
  });
  expect(fortunesOf(evening("ABCD>DCBA!D")).map(({ results }) => results[0].climb)).toEqual([3, 1, -1, -3]);
});

test("the last game's winner heads the honours, and an earlier one is named as that, in their own place", () => {
  const hands = evening("ABC>ABC", "ABC>BCA");
  expect(Object.entries(honours(hands, "B2 C1 A0", "A"))).toMatchObject([
    ["B", "champion 1"],
    {},
    ["A", "winner 1"],
  ]);
  expect(roll(hands, "B2 C1 A0", "A")).toEqual(["B greater-dalmuti", "C merchant", "A greater-peon"]);
  expect(honours(hands, "B2 C1 A0", "BA").B).toBe("champion 2");
});

test("there is one crown: by points when a game has just ended, and otherwise by the last hand", () => {
  const hands = evening("ABCDE>EABCD", "ABCD>ABCD", "ABCD>CDBA");
  expect(roll(hands, "", "A").join()).toBe(
    "C greater-dalmuti,D lesser-dalmuti,B lesser-peon,A greater-peon,E merchant",
  );
  expect(roll(hands, "A9 B7 C5 D2").join()).toBe(
    "A greater-dalmuti,B lesser-dalmuti,C lesser-peon,D greater-peon,E merchant",
  );
});

test("a latecomer who ties is dressed as the other is, and nobody in the pot is called never last", () => {
  const hands = evening("ABC>ABC", "ABC>ACB", "ACDB>ACDB");
  expect(roll(hands, "A7 C3 B1 D1").slice(2)).toEqual(["B lesser-peon", "D lesser-peon"]);
  expect(honours(evening("ABCD>DCBA")).B).toBe("neverLast 1");
  expect(honours(evening("ABCD>DCBA"), "D9 C8 A7 B1").B).toBe("loyal 1");
});

test("everyone gets an honour, and nobody is called the best at something in which another did better", () => {
  const random = seededRandom(1);
  for (let table = 0; table < 300; table++) {
    const people = [..."ABCDEFGHIJKL".slice(0, 2 + (table % 11))];
    const orders = Array.from({ length: 2 + (table % 7) }, () => shuffle(people, random).join(""));
    const moves = (name) =>
      orders.slice(1).map((out, hand) => orders[hand].indexOf(name) - out.indexOf(name));
    const places = (name, place) => orders.slice(1).filter((out) => out.at(place) === name).length;
    const measures = {
      climb: (name) => Math.max(...moves(name)),
      fall: (name) => -Math.min(...moves(name)),
      second: (name) => places(name, 1),
      last: (name) => places(name, -1),
    };
    const given = honours(evening(...orders.slice(1).map((out, hand) => `${orders[hand]}>${out}`)));
    for (const name of people) {
      const [kind, count] = given[name].split(" ");
      expect(Number(count)).toBeGreaterThan(0);
      if (kind in measures)
        expect([measures[kind](name), Math.max(...people.map(measures[kind]))]).toEqual([+count, +count]);
    }
  }
});

test("a mean place counts only the hands that were played", () => {
  const fortunes = fortunesOf(evening("ABC>CAB", "CA>AC"));
  expect(fortunes.map((fortune) => [fortune.name, meanPlace(fortune)])).toEqual([
    ["A", 1.5],
    ["C", 1.5],
    ["B", 3],
  ]);
});
