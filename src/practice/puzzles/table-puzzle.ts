import { endOf, stepsThrough } from "../../records/steps.ts";
import { type Hand, waitingFor } from "../../rules/hand.ts";
import { legalMoves } from "../../rules/legality.ts";
import { isSameMove, type Move } from "../../rules/moves.ts";
import { applyMove, startHand } from "../../rules/play.ts";
import { type View, viewOf } from "../../rules/view.ts";
import { type Challenge, decodeChallenge, encodeChallenge } from "../challenge.ts";
import { readChecked, writeChecked } from "../link-number.ts";

/** A choice at a full table: a deal, the moves that lead up to it, and the best move for whoever is in the `seat`. */
export interface TablePuzzle extends Challenge {
  moves: Move[];
  answer: Move;
}

// An id is `t`, the deal's code, a dash and one number. From the low end, that number's digits are the place of
// each move among `choicesIn`, the answer last, and then a 1. Links and progress are kept, so none of this may change.
const ID = /^t([0-9a-z]{1,91})-([0-9a-z]{1,100})$/;

/** No ending's id begins like this. */
export const isTablePuzzle = (id: string): boolean => /^t/i.test(id);

/** The next player's moves, in an order that owes nothing to how the rules list them. */
function choicesIn(hand: Hand): Move[] {
  const textOf = (move: Move): string =>
    `${move.type} ${move.type === "exchange" ? move.partner : "cards" in move ? move.cards : ""}`;
  return legalMoves(hand, waitingFor(hand)[0]!).toSorted((a, b) => (textOf(a) < textOf(b) ? -1 : 1));
}

/** The answer must be one of several moves, and taxes must be chosen from the highest rank down. */
export function encodeTablePuzzle(puzzle: TablePuzzle): string {
  let number = 0n;
  let unit = 1n;
  for (const { hand, next } of stepsThrough({ ...puzzle, moves: [...puzzle.moves, puzzle.answer] })) {
    if (!next) break;
    const choices = choicesIn(hand);
    number += unit * BigInt(choices.findIndex((move) => isSameMove(move, next)));
    unit *= BigInt(choices.length);
  }
  return `t${encodeChallenge(puzzle)}-${writeChecked(number + unit)}`;
}

/** Null for an id that is damaged, or that does not end on a choice of its seat. */
export function decodeTablePuzzle(id: string): TablePuzzle | null {
  const [, code, digits] = ID.exec(id.toLowerCase()) ?? [];
  const challenge = code && decodeChallenge(code);
  let rest = digits ? readChecked(digits) : null;
  if (!challenge || rest === null) return null;
  const hand = startHand(challenge.deal, challenge.rules, challenge.lots);
  const moves: Move[] = [];
  while (rest > 1n && hand.phase !== "over") {
    const choices = choicesIn(hand);
    moves.push(choices[Number(rest % BigInt(choices.length))]!);
    rest /= BigInt(choices.length);
    applyMove(hand, moves.at(-1)!);
  }
  const answer = moves.pop();
  return rest === 1n && answer?.player === challenge.seat ? { ...challenge, moves, answer } : null;
}

/** All that the solver of the puzzle may know. */
export function viewIn(puzzle: TablePuzzle): View {
  return viewOf(endOf(puzzle).hand, puzzle.seat);
}
