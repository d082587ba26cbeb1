import { expect, test } from "vitest";
import { legalMoves } from "../../rules/legality.ts";
import { STANDARD_RULES } from "../../rules/options.ts";
import { startHand, tryMove } from "../../rules/play.ts";
import { viewOf } from "../../rules/view.ts";
import { easy } from "../easy.ts";
import { perfectMove, winsByForce } from "../endings/perfect.ts";
import { after, playersLeft } from "../position.ts";
import { PUZZLES } from "./collection.ts";
import { findPuzzles } from "./find.ts";
import { puzzleOf, startPuzzle, THEMES } from "./puzzle.ts";
import { thrownEndings } from "./thrown.ts";

const shipped = PUZZLES.map(({ id }) => puzzleOf(id));

function found(seed, count) {
  const finding = findPuzzles(seed);
  return Array.from({ length: count }, () => finding.next().value);
}

test("at least 300 different puzzles are shipped, easiest first, each with one solution and as it was listed", () => {
  expect(new Set(shipped.map(({ id }) => id)).size).toBeGreaterThanOrEqual(300);
  expect(shipped.map(({ id, grade, theme }) => ({ id, grade, theme }))).toEqual(PUZZLES);
  expect(shipped.toSorted((a, b) => b.chance - a.chance)).toEqual(shipped);
  expect(new Set(shipped.map(({ grade }) => grade))).toEqual(new Set([1, 2, 3, 4, 5]));
  for (const { solutions } of shipped) expect(solutions).toHaveLength(1);
});

test("past the first five, easy's move loses and the win takes three moves or more", () => {
  for (const puzzle of shipped.slice(5)) {
    expect(easy(viewOf(startPuzzle(puzzle), 0))).not.toEqual(puzzle.solutions[0]);
    expect(puzzle.line.filter(({ player }) => player === 0).length).toBeGreaterThanOrEqual(3);
  }
});

const holdsOn = (next, { cards }) => next.counts[0][cards[0]] > 0;
const answers = (next) => legalMoves(next, 1).filter(({ type }) => type === "play");
const CLAIMS = {
  pass: (hand, move) => move.type === "pass" && legalMoves(hand, 0).length > 1,
  jester: (hand, _, next) => next.counts[0][13] < hand.counts[0][13],
  split: (_, move, next) => holdsOn(next, move),
  keepLead: (_, move, next) => !holdsOn(next, move) && answers(next).length === 0,
  bait: (_, move, next) => !holdsOn(next, move) && answers(next).length > 0,
};

test.each(THEMES)("the theme %s is true of its puzzles' solutions", (theme) => {
  const puzzles = shipped.filter((puzzle) => puzzle.theme === theme);
  expect(puzzles.length).toBeGreaterThanOrEqual(10);
  for (const puzzle of puzzles) {
    const [hand, move] = [startPuzzle(puzzle), puzzle.solutions[0]];
    expect(CLAIMS[theme](hand, move, after(hand, move)), puzzle.id).toBe(true);
  }
});

test("perfect play wins after the solution, and refutes every other move", () => {
  for (const puzzle of shipped.filter((_, i) => i % 16 === 0)) {
    for (const move of legalMoves(startPuzzle(puzzle), 0)) {
      let hand = after(startPuzzle(puzzle), move);
      while (hand.phase !== "over") hand = after(hand, perfectMove(hand));
      expect(hand.finished[0]).toBe(move === puzzle.solutions[0] ? 0 : 1);
    }
  }
});

test("a puzzle found under ties opens from its id as the same puzzle, which it is not without them", () => {
  const finding = findPuzzles(7, { ...STANDARD_RULES, ties: "allowed" });
  const puzzles = Array.from({ length: 10 }, () => finding.next().value.puzzle);
  expect(puzzles.map(({ id }) => puzzleOf(id))).toEqual(puzzles);
  expect(puzzles.map(({ id }) => puzzleOf(id.replace("-ties", "")).line)).not.toEqual(
    puzzles.map(({ line }) => line),
  );
});

test("found puzzles differ, repeat from a seed, and stop a legal record where only the solution wins", () => {
  const puzzles = found(7, 30);
  expect(new Set(puzzles.map(({ puzzle }) => puzzle.id)).size).toBe(30);
  expect(found(7, 3)).toEqual(puzzles.slice(0, 3));
  for (const { record, solution } of puzzles) {
    const hand = startHand(record.deal, record.rules);
    for (const move of record.moves) expect(tryMove(hand, move)).toBeNull();
    expect(playersLeft(hand)).toHaveLength(2);
    expect(playersLeft(hand)).toContain(hand.toBeat?.player ?? hand.turn);
    expect(legalMoves(hand, hand.turn).filter((move) => winsByForce(hand, move))).toEqual([solution]);
  }
});

test("a record gives a player the endings that they threw, and not those that they kept", () => {
  const deal = [
    [5, 8, 12, 12],
    [5, 11, 11, 11, 12],
  ];
  const thrown = (cards, player = 0) =>
    thrownEndings({ deal, rules: { taxes: "none" }, moves: [{ player: 0, type: "play", cards }] }, player);
  const [{ index, puzzle }] = thrown([8]);
  expect([index, puzzle.id]).toEqual([0, "58cc-5bbbc"]);
  expect(puzzle.solutions.map(({ cards }) => cards)).toEqual([[5], [12, 12]]);
  expect([thrown([5]), thrown([12, 12]), thrown([8], 1)]).toEqual([[], [], []]);
});

test("an id reads the same in any order and case", () => {
  expect(puzzleOf("CCa86-877")).toEqual(puzzleOf("68acc-778"));
  expect(puzzleOf("68acc-778").solutions).toEqual([{ player: 0, type: "play", cards: [8] }]);
});

test.each([
  ["nothing", "", "malformed"],
  ["one side", "68acc", "malformed"],
  ["an empty side", "68acc--9", "malformed"],
  ["an unknown card", "68e-778", "malformed"],
  ["cards that the deck lacks", "18-1c", "malformed"],
  ["no set to beat", "68-77-9a", "malformed"],
  ["a million cards", `${"c".repeat(1e6)}-1`, "malformed"],
  ["21 cards", "123456789ab-3456789abc", "too-big"],
  ["a lost ending", "bc-1", "no-puzzle"],
  ["an ending that can't be lost", "1-2", "no-puzzle"],
])("an id with %s is refused", (_, id, fault) => {
  expect(puzzleOf(id)).toEqual({ fault });
});
