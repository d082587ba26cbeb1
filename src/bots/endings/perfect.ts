import type { Hand } from "../../rules/hand.ts";
import { legalMoves } from "../../rules/legality.ts";
import type { Move } from "../../rules/moves.ts";
import { after, playersLeft } from "../position.ts";
import { bestTrap, obviousMove } from "./fallible.ts";
import { startOfRun } from "./runs.ts";
import { Solver } from "./solver.ts";

/** The obvious move, then bigger and worse sets before smaller and better ones, and a pass last. */
function plainestFirst(hand: Hand): Move[] {
  const obvious = obviousMove(hand);
  const size = (move: Move): number =>
    move === obvious ? Infinity : "cards" in move ? move.cards.length : 0;
  return legalMoves(hand, hand.turn)
    .reverse()
    .sort((a, b) => size(b) - size(a));
}

/**
 * With two players left: a run, or else the first of `moves` that wins by force, or if all lose the best trap.
 * In an ending too big to solve, it may only be the first that is not known to lose.
 */
export function perfectMove(hand: Hand, moves = plainestFirst(hand), solver = new Solver(hand)): Move {
  const { turn: me, counts, cardCounts, rules, passed } = hand;
  if (moves.length === 1) return moves[0]!;
  const unseen = counts[playersLeft(hand).find((player) => player !== me)!]!;
  return (
    startOfRun({ me, rules, passed, held: counts[me]!, unseen, cardCounts }, moves) ??
    moves.find((move) => solver.wins(hand, move)) ??
    moves.find((move) => solver.wins(hand, move) === null) ??
    bestTrap(solver, hand, moves)
  );
}

/** With two players left. False too where the ending is too big to tell. */
export function winsByForce(hand: Hand, move: Move): boolean {
  return new Solver(hand).wins(hand, move) === true;
}

/** A move that the solver has proved to win, and both players' moves from there to the end. */
export function winningLine(solver: Solver, ending: Hand, first: Move): Move[] {
  const line = [first];
  for (let hand = after(ending, first); hand.phase !== "over"; hand = after(hand, line.at(-1)!))
    line.push(perfectMove(hand, plainestFirst(hand), solver));
  return line;
}
