import type { HandRecord } from "../../records/record.ts";
import { isSameMove, tidyMove } from "../../rules/moves.ts";
import type { Player } from "../../rules/numbers.ts";
import { applyMove, startHand } from "../../rules/play.ts";
import { endingIn, type Puzzle, prove } from "./puzzle.ts";

/** Where the player could win by force and did not, by place among the moves. The record must be legal. */
export function thrownEndings(
  record: Pick<HandRecord, "deal" | "rules" | "moves">,
  player: Player,
): { index: number; puzzle: Puzzle }[] {
  const hand = startHand(record.deal, record.rules);
  return record.moves.flatMap((move, index) => {
    const ending = move.player === player ? endingIn(hand) : null;
    applyMove(hand, tidyMove(move));
    const puzzle = ending && prove(ending);
    const isThrown = puzzle?.solutions.every((solution) => !isSameMove({ ...solution, player }, move));
    return puzzle && isThrown ? [{ index, puzzle }] : [];
  });
}
