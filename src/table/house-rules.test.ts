import { expect, test } from "vitest";
import { Evening } from "../../test/support/evening.ts";
import { medium } from "../bots/medium.ts";
import { replay } from "../records/replay.ts";
import { ranksOf } from "./state/summary.ts";
import { cursorOf, ownViewMayDiffer } from "./wire/update.ts";

const SIX = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay"];
const atTaxes = (settings = {}) =>
  new Evening(SIX, { settings: { merchantExchange: true, ...settings } }).deal().playUntil("tax");

test("the highest Merchant is asked with the Dalmutis, and the last answer moves every card", () => {
  const evening = atTaxes();
  expect(evening.waitingFor).toEqual(["Ann", "Ben", "Cat"]);
  expect([
    evening.tries("Dan", { type: "exchange", partner: 2 }),
    evening.tries("Ann", { type: "exchange", partner: 3 }),
    evening.tries("Cat", { type: "exchange", partner: 0 }),
  ]).toEqual(["not-asked", "not-your-turn", "wrong-partner"]);
  for (const name of ["Ann", "Ben"]) evening.answers(name);
  const sent = cursorOf(evening.table);
  evening.does("Cat", { type: "exchange", partner: 3 });
  expect(SIX.every((name) => ownViewMayDiffer(evening.table, name, sent))).toBe(true);
  const { gave, received } = evening.sees("Cat").you.tax;
  expect(evening.sees("Dan").you.tax).toEqual({ gave: received, received: gave });
  expect(evening.sees().hand.log).toEqual([{ type: "taxes-paid", traders: [2, 3] }]);
  expect(replay(evening.playUntil("over").finished[0].record).ok).toBe(true);
});

test("a Merchant whose time runs out keeps their cards, and one who is away is covered", () => {
  const timed = atTaxes({ turnSeconds: 20 });
  const { cards } = timed.sees("Cat").you;
  timed.wait(21);
  expect(timed.sees("Cat")).toMatchObject({ stage: "play", you: { cards, tax: null } });

  const left = atTaxes();
  left.bot = medium;
  left.drops("Cat");
  left.playUntil("play");
  expect(left.person("Cat").covered).toBe(true);
  expect(left.table.hand.record.moves.at(-1)).toMatchObject({ player: 2, type: "exchange" });
});

test("an exchange that five can't play stays on, and is played once a sixth comes", () => {
  const evening = new Evening(SIX.slice(0, 5), { settings: { merchantExchange: true } }).deal();
  expect(evening.playUntil("tax").waitingFor).toEqual(["Ann", "Ben"]);
  evening.join("Fay");
  expect(evening.nextHand().table.hand.record.lots.merchants).toHaveLength(2);
});

test("under the throne's fall the next deal seats a beaten Greater Dalmuti last, and points follow going out", () => {
  const evening = new Evening(SIX, { settings: { thronesFall: true, scoring: "standard" } }).deal();
  evening.playUntil(({ hand }) => hand.number > 8);
  const hands = evening.finished.map(({ summary }) => summary);
  for (const [i, hand] of hands.slice(0, -1).entries()) {
    expect(hands[i + 1].players).toEqual(ranksOf(hand).map((player) => hand.players[player]));
    expect(hand.finished.map((player) => hand.points[player])).toEqual([5, 4, 3, 2, 1, 0]);
  }
  const fell = hands.find((hand) => hand.fallen !== undefined && hand.finished.at(-1) !== hand.fallen);
  expect(ranksOf(fell).at(-1)).toBe(0);
});
