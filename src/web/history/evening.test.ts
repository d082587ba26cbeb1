import { expect, test } from "vitest";
import { Evening } from "../../../test/support/evening.ts";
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
    D: "crown 1",
    C: "climb 1",
    B: "cleared 1",
    A: "stayed 1",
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

test("a latecomer who ties is dressed as the other is", () => {
  const hands = evening("ABC>ABC", "ABC>ACB", "ACDB>ACDB");
  expect(roll(hands, "A7 C3 B1 D1").slice(2)).toEqual(["B lesser-peon", "D lesser-peon"]);
});

test("at real tables everyone gets an honour, which their hands bear out", () => {
  const table = new Evening(["Ann", "Ben"], { bots: 6 })
    .deal()
    .playUntil("over")
    .nextHand()
    .playUntil("over");
  const hands = table.finished.map(({ summary }) => summary);
  const sizes = (name) =>
    table.finished.flatMap(({ record }) =>
      record.moves.flatMap(({ type, player, cards }) =>
        type === "play" && record.players[player] === name ? cards.length : [],
      ),
    );
  const given = honoursOf(hands, tally());
  expect(given.map(({ fortune }) => Boolean(fortune.bot))).toEqual([false, false, ...Array(6).fill(true)]);
  const { fortune, count } = given.find(({ kind }) => kind === "bigSet");
  expect(count).toBe(Math.max(...sizes(fortune.name)));

  const random = seededRandom(1);
  for (let players = 2; players <= 12; players++) {
    const order = () => shuffle([..."ABCDEFGHIJKL".slice(0, players)], random).join("");
    const counts = honoursOf(evening(`${order()}>${order()}`), tally()).map(({ count }) => count > 0);
    expect(counts).toEqual(Array(players).fill(true));
  }
});

test("a person has the pick of honours before a bot that did more, and coming last is never the honour", () => {
  const hands = evening("ABCD>DACB", "DACB>DCAB");
  for (const { players } of hands) for (const one of players) if ("CD".includes(one.name)) one.bot = "easy";
  expect(Object.entries(honours(hands))).toEqual([
    ["A", "second 1"],
    ["B", "stayed 1"],
    ["D", "reign 2"],
    ["C", "climb 1"],
  ]);
});

test("a mean place counts only the hands that were played", () => {
  const fortunes = fortunesOf(evening("ABC>CAB", "CA>AC"));
  expect(fortunes.map((fortune) => [fortune.name, meanPlace(fortune)])).toEqual([
    ["A", 1.5],
    ["C", 1.5],
    ["B", 3],
  ]);
});
