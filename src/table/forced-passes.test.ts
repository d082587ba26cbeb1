import { expect, test } from "vitest";
import { Evening } from "../../test/support/evening.ts";
import { replay } from "../records/replay.ts";
import { mustPassInPublic } from "../rules/forced.ts";
import { nextDeadline } from "./state/deadlines.ts";

const DEAL = [
  [1, 9, 9, 9, 12],
  [3, 7],
  [5, 8, 10, 10],
];

function atTheLead(names, settings = {}) {
  const evening = new Evening(names, { bots: 3 - names.length, settings: { taxes: "none", ...settings } });
  return evening.deal(DEAL).playUntil("play");
}

const logOf = (evening) => evening.sees().hand.log.map(({ type, player }) => `${type} ${player}`);

test("the table makes the passes that public facts force along with the move before them, and asks for any other", () => {
  const evening = atTheLead(["Ann", "Ben", "Cat"]);
  const { seq } = evening.table;
  evening.does("Ann", { type: "play", cards: [1] });
  expect(logOf(evening)).toEqual(["play 0", "pass 1", "pass 2", "won-round 0"]);
  expect([evening.table.seq - seq, evening.waitingFor]).toEqual([1, ["Ann"]]);

  // Ben has too few cards. Only Cat knows that she can't play.
  evening.does("Ann", { type: "play", cards: [9, 9, 9] });
  expect(logOf(evening).slice(4)).toEqual(["play 0", "pass 1"]);
  expect([evening.waitingFor, nextDeadline(evening.table)]).toEqual([["Cat"], null]);
});

test("a round that the table's passes end is still the Peon's to collect", () => {
  const evening = atTheLead(["Ann", "Ben", "Cat"], { chores: true });
  evening.does("Ann", { type: "play", cards: [1] });
  expect([evening.sees().stage, evening.waitingFor]).toEqual(["collect", ["Cat"]]);
});

test("a bot leaves a set its whole time, though passes came with it", () => {
  const [withPass, without] = [[9, 9, 9], [9]].map((cards) => {
    const evening = atTheLead(["Ann"]);
    evening.does("Ann", { type: "play", cards });
    return [logOf(evening).length, nextDeadline(evening.table).at - evening.now];
  });
  expect([withPass, without[0]]).toEqual([[2, without[1]], 1]);
});

test("nobody is ever asked for such a pass, be they a person or a bot, and the records hold every one", () => {
  const evening = new Evening(["Ann", "Ben", "Cat"], { bots: 3 }).deal();
  evening.onEntry = () => {
    const { state } = evening.table.hand;
    if (state.toBeat) expect(mustPassInPublic(state, state.turn, state.toBeat.cards)).toBe(false);
  };
  evening.playUntil(() => evening.finished.length === 5);
  for (const { record } of evening.finished) expect(replay(record).ok).toBe(true);
});
