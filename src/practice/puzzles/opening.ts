import { costOf } from "../../bots/coach/cost.ts";
import { expert } from "../../bots/expert.ts";
import { isShipped } from "./kinds.ts";
import { decodeTablePuzzle, type TablePuzzle, viewIn } from "./table-puzzle.ts";

/**
 * The puzzle that a link names, or null if the link is damaged. One from another release may have an answer
 * that today's coach clearly betters. It still opens, with the coach's move as its answer.
 */
export function openTablePuzzle(id: string): TablePuzzle | null {
  const puzzle = decodeTablePuzzle(id);
  if (!puzzle || isShipped(id)) return puzzle;
  const view = viewIn(puzzle);
  const best = expert(view);
  return costOf(view, puzzle.answer, best).places > 0 ? { ...puzzle, answer: best } : puzzle;
}
