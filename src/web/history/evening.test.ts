import { expect, test } from "vitest";
import { seededRandom, shuffle } from "../../rules/random.ts";
import { fortunesOf, meanPlace } from "./evening.ts";
import { honoursOf, rollOf } from "./honours.ts";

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

const honours = (hands, winners = "") =>
  Object.fromEntries(
    honoursOf(
      fortunesOf(hands),
      [...winners].map((name) => name.charCodeAt(0)),
    ).map(({ fortune, kind, count }) => [fortune.name, `${kind} ${count}`]),
  );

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

test("the winner of each scored game is its champion", () => {
  expect(honours(evening("ABC>ABC", "ABC>BAC", "BAC>BCA"), "ABB")).toMatchObject({
    A: "champion 1",
    B: "champion 2",
  });
});

test("a champion who lost the last hand wears the crown, and the rest are dressed as at the last coronation", () => {
  const ids = (names) => [...names].map((name) => name.charCodeAt(0));
  const given = honoursOf(fortunesOf(evening("ABCDE>ABCDE", "ABCD>ABCD", "ABCD>CDBA")), ids("A"));
  const roll = (standings) =>
    rollOf(given, ids(standings)).map(({ fortune, role }) => `${fortune.name} ${role}`);
  expect(roll("")).toEqual([
    "A greater-dalmuti",
    "C greater-dalmuti",
    "D lesser-dalmuti",
    "B lesser-peon",
    "E greater-peon",
  ]);
  expect(roll("ABCD")).toEqual([
    "A greater-dalmuti",
    "B lesser-dalmuti",
    "C lesser-peon",
    "D greater-peon",
    "E greater-peon",
  ]);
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
