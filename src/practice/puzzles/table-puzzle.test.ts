import { expect, test } from "vitest";
import { dealCards } from "../../rules/deal.ts";
import { waitingFor } from "../../rules/hand.ts";
import { legalMoves } from "../../rules/legality.ts";
import { RULE_NAMES, RULES, rulesOf } from "../../rules/options.ts";
import { applyMove, startHand } from "../../rules/play.ts";
import { seededRandom } from "../../rules/random.ts";
import { writeChecked } from "../link-number.ts";
import { idShape } from "../progress.ts";
import { decodeTablePuzzle, encodeTablePuzzle } from "./table-puzzle.ts";

/** A choice somewhere in a hand of random moves, under random rules. */
function anyPuzzle(seed) {
  const random = seededRandom(seed);
  const any = (list) => list[Math.floor(random() * list.length)];
  const rules = rulesOf(Object.fromEntries(RULE_NAMES.map((name) => [name, any(RULES[name].choices)])));
  const deal = dealCards(any([3, 6, 9]), random, rules.highestRank);
  const hand = startHand(deal, rules, random);
  const setting = { deal, rules, ...(hand.lots && { lots: hand.lots }), level: "medium" };
  const moves = [];
  const puzzles = [];
  while (hand.finished.length === 0) {
    const seat = waitingFor(hand)[0];
    const choices = legalMoves(hand, seat);
    const answer = any(choices);
    if (choices.length > 1) puzzles.push({ ...setting, seat, moves: [...moves], answer });
    moves.push(answer);
    applyMove(hand, answer);
  }
  return any(puzzles);
}

test("an id holds the whole position and its answer, under any rules, and can be stored", () => {
  for (let seed = 0; seed < 150; seed++) {
    const puzzle = anyPuzzle(seed);
    const id = idShape.parse(encodeTablePuzzle(puzzle));
    expect(decodeTablePuzzle(id)).toEqual(puzzle);
    expect(decodeTablePuzzle(id.toUpperCase())).toEqual(puzzle);
  }
});

test("an id that is cut short, mistyped or made up is refused", () => {
  const puzzle = anyPuzzle(1);
  const id = encodeTablePuzzle(puzzle);
  const [deal] = id.split("-");
  const damaged = [...id].flatMap((letter, at) => [
    id.slice(0, at),
    id.slice(0, at) + id.slice(at + 1),
    id.slice(0, at) + (letter === "7" ? "8" : "7") + id.slice(at + 1),
  ]);
  const madeUp = [0n, 1n, 10n ** 140n].map((number) => `${deal}-${writeChecked(number)}`);
  const anothersChoice = encodeTablePuzzle({ ...puzzle, seat: (puzzle.seat + 1) % puzzle.deal.length });
  for (const bad of [...damaged, ...madeUp, anothersChoice, id + "0".repeat(1e6)])
    expect(decodeTablePuzzle(bad)).toBeNull();
});
