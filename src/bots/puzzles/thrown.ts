import { type Playable, stepsThrough } from "../../records/steps.ts";
import { isSameMove } from "../../rules/moves.ts";
import type { Player } from "../../rules/numbers.ts";
import { endingIn, type Puzzle, prove } from "./puzzle.ts";

type Thrown = { index: number; puzzle: Puzzle };

/** Where the player could win by force and did not, by place among the moves. The record must be legal. */
export function thrownEndings(record: Playable, player: Player): Thrown[] {
  const thrown: Thrown[] = [];
  for (const { hand, index, next } of stepsThrough(record)) {
    if (next?.player !== player) continue;
    const ending = endingIn(hand);
    const puzzle = ending && prove(ending);
    if (puzzle?.solutions.every((solution) => !isSameMove({ ...solution, player }, next)))
      thrown.push({ index, puzzle });
  }
  return thrown;
}
