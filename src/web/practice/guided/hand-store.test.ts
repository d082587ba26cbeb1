import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { easy } from "../../../bots/easy.ts";
import { climbAfter } from "../../../practice/career/climbs.ts";
import { endOf } from "../../../records/steps.ts";
import { dealCards } from "../../../rules/deal.ts";
import { seededRandom } from "../../../rules/random.ts";
import { answerWith, playerView } from "../../../table/wire/player-view.ts";
import { localConnection } from "../../connection/local.ts";
import { handStore } from "./hand-store.ts";

const START = {
  players: ["Alda", "Bruno", "Cleo", "Oma"],
  levels: Array(4).fill("medium"),
  faces: [0, 1, 2, 3],
  own: 3,
  deal: dealCards(4, seededRandom(2)),
  moves: [],
};
const thinkEasily = ({ view }) => easy(view);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A hand in storage, which any number of tabs may open. */
function keptHand(start = START) {
  const kept = signal(start);
  const write = (played) => {
    kept.value = { ...start, ...played, own: played.players.indexOf("Oma") };
  };
  const open = (think = thinkEasily) => localConnection(handStore({ read: () => kept.value, write }), think);
  return { kept, open };
}

async function play(tab, until) {
  while (!until()) {
    await vi.advanceTimersByTimeAsync(100);
    const { stage, prompt, waitingFor, you } = tab.view.value;
    if (stage === "over" || !waitingFor.includes(you.id)) continue;
    await tab.send(
      stage === "ready" ? { type: "ready", prompt } : answerWith(easy(playerView(tab.view.value)), prompt),
    );
  }
}

const seenIn = ({ view }) => [view.value.prompt, view.value.hand.log, view.value.you.cards];

test("each move is kept, a second tab follows, and a reload takes nothing back", async () => {
  const { kept, open } = keptHand();
  const first = open();
  await play(first, () => kept.value.moves.length > 5);
  const second = open();
  await play(first, () => kept.value.moves.length > 20);
  await vi.advanceTimersByTimeAsync(0);
  expect(seenIn(second)).toEqual(seenIn(first));
  const before = seenIn(first);
  first.close();
  second.close();

  const reloaded = open();
  await vi.advanceTimersByTimeAsync(0);
  expect(seenIn(reloaded)).toEqual(before);
  await play(reloaded, () => endOf(kept.value).hand.phase === "over");
});

test("a store that refuses a move is asked once, and the table goes back to what it holds", async () => {
  const held = signal({ ...START, own: 0, rules: { taxes: "none" }, underWay: true });
  const refuse = vi.fn(() => {
    held.value = { ...held.value };
  });
  const tab = localConnection(handStore({ read: () => held.value, write: refuse }), thinkEasily);
  await play(tab, () => refuse.mock.calls.length > 0);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([refuse.mock.calls.length, tab.view.value.hand.log]).toEqual([1, []]);
});

test("the table ranks and deals a climb's next hand", async () => {
  const { kept, open } = keptHand();
  const tab = open();
  await play(tab, () => endOf(kept.value).hand.phase === "over");
  const { finished } = endOf(kept.value).hand;
  const seatsOf = ({ players }) => players.map((name) => (START.players.indexOf(name) + 1) % 4);
  const begun = {
    court: 0,
    places: [],
    hand: { number: 1, seats: seatsOf(START), deal: START.deal, moves: [] },
  };
  const over = climbAfter(begun, { ...kept.value, seats: seatsOf(kept.value) }, 0);

  await tab.send({ type: "ready", prompt: tab.view.value.prompt });
  await vi.advanceTimersByTimeAsync(1);
  expect(kept.value.players).toEqual(finished.map((player) => START.players[player]));
  expect(climbAfter(over, { ...kept.value, seats: seatsOf(kept.value) }, 0)).toEqual({
    court: 0,
    places: [finished.indexOf(3)],
    hand: { number: 2, seats: seatsOf(kept.value), deal: kept.value.deal, moves: [] },
  });
});

test("while its bots can't be loaded the game waits and says so, and then goes on", async () => {
  const { kept, open } = keptHand({ ...START, underWay: true });
  const think = vi.fn(() => Promise.reject(new Error("offline")));
  const tab = open(think);
  await vi.advanceTimersByTimeAsync(20_000);
  expect([kept.value.moves, tab.botsMissing.value]).toEqual([[], true]);
  expect(think).toHaveBeenCalledTimes(10);
  think.mockImplementation(thinkEasily);
  await vi.advanceTimersByTimeAsync(4000);
  expect([kept.value.moves[0].type, tab.botsMissing.value]).toEqual(["tax", false]);
});

test("moves that are against the rules are refused with their cause", () => {
  expect(() => keptHand({ ...START, moves: [{ player: 2, type: "pass" }] }).open()).toThrow("time for taxes");
});
