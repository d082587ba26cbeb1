import { expect, test } from "vitest";
import { easy } from "../bots/easy.ts";
import { dealCards } from "../rules/deal.ts";
import { TAXES } from "../rules/options.ts";
import { startHand, tryMove } from "../rules/play.ts";
import { playOut } from "../rules/playout.ts";
import { seededRandom } from "../rules/random.ts";
import { execute } from "./decide/execute.ts";
import { stageOf } from "./state/prompt.ts";
import { newTable } from "./state/table.ts";
import { viewFor } from "./wire/update.ts";

const world = { now: 0, random: seededRandom(1), digest: (secret) => secret };

function setUp(given, table = newTable()) {
  const { deal } = given;
  const setUp = {
    players: deal.map((_, player) => `Player ${player}`),
    levels: deal.map(() => "easy"),
    faces: [...deal.keys()],
    own: 1,
    moves: [],
    ...given,
  };
  return { table, outcome: execute(table, { type: "set-up", key: "page", setUp }, world) };
}

test("a table set up at any point of any hand stands where the rules do", () => {
  const opened = new Set();
  for (let seed = 0; seed < 90; seed++) {
    const deal = dealCards(2 + (seed % 5), seededRandom(seed));
    const rules = { taxes: TAXES[seed % 3] };
    const all = [];
    playOut(startHand(deal, rules), Array(6).fill(easy), seededRandom(1), all);
    opened.add(all[0].type);
    for (const length of [1, 2, 20, all.length]) {
      const moves = all.slice(0, length);
      const hand = startHand(deal, rules);
      for (const move of moves) tryMove(hand, move);
      const { table } = setUp({ deal, rules, moves });
      expect([table.hand.state, table.hand.record.moves, stageOf(table)]).toEqual([hand, moves, hand.phase]);
      expect(viewFor(table, "page", 0).you.player).toBe(1);
    }
  }
  expect([...opened].sort()).toEqual(["decline", "play", "revolution", "tax"]);
});

test("a new hand asks for Ready, and one that is under way has declined its revolution", () => {
  const ending = {
    deal: [
      [3, 4],
      [13, 13],
    ],
    rules: { taxes: "none" },
  };
  expect(stageOf(setUp(ending).table)).toBe("ready");
  const { table } = setUp({ ...ending, underWay: true, moves: [{ player: 0, type: "play", cards: [3] }] });
  expect(table.hand.record.moves.map(({ type }) => type)).toEqual(["decline", "play"]);
});

const deal = [
  [3, 4],
  [5, 6],
];

test.each([
  [{ deal: [[1], [1]] }, "cards that the deck does not"],
  [{ deal: [[12], [3]], rules: { highestRank: 11 } }, "cards that the deck does not"],
  [{ deal: [[3], []] }, "deal[1] must hold one or more cards"],
  [{ deal: [[3]], own: 0 }, "2 to 12 players"],
  [{ deal, own: 2 }, "one must be the person's"],
  [{ deal, levels: ["easy"] }, "a name, a level and a face"],
  [{ deal, moves: [{ player: 0, type: "revolution" }] }, "It is time for taxes"],
  [{ deal, moves: [{ player: 0, type: "tax", cards: [3, 9] }] }, "does not hold 3, 9"],
])("%j is refused, and changes nothing", (given, cause) => {
  const { table, outcome } = setUp(given);
  expect(outcome.message).toContain(cause);
  expect(table).toEqual(newTable());
});

test("a table that has people can't be set up", () => {
  expect(setUp({ deal }, setUp({ deal }).table).outcome.code).toBe("not-now");
});
