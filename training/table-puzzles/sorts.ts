import type { Principle } from "../../src/bots/coach/principles.ts";
import { lessonOf } from "../../src/bots/puzzles/lesson.ts";
import { decodeTablePuzzle, viewIn } from "../../src/practice/puzzles/table-puzzle.ts";
import type { Move } from "../../src/rules/moves.ts";
import type { View } from "../../src/rules/view.ts";
import { habitsSolving } from "./habits.ts";

export interface Label {
  principle: Principle;
  /** Puzzles of one sort have the same fault to avoid and kind of answer, and the same habits solve them. */
  sort: string;
}

export function labelOf(view: View, answer: Move): Label | null {
  const breach = lessonOf(view, answer)?.breach;
  // Going out at once is no puzzle.
  if (!breach || breach.code === "goesOut") return null;
  const kind = answer.type === "tax" ? `tax ${answer.cards.length}` : view.toBeat ? answer.type : "lead";
  return { principle: breach.principle, sort: `${breach.code} ${kind} ${habitsSolving(view, answer)}` };
}

export function opened(id: string): { view: View; answer: Move } {
  const puzzle = decodeTablePuzzle(id);
  if (!puzzle) throw new Error(`${id} is no puzzle's id.`);
  return { view: viewIn(puzzle), answer: puzzle.answer };
}

/** One of each sort in turn, so that the rare ones are all taken. */
export function varied<T extends Label>(items: T[]): T[] {
  const seen = new Map<string, number>();
  return items
    .map((item) => ({ item, turn: seen.set(item.sort, (seen.get(item.sort) ?? 0) + 1).get(item.sort)! }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ item }) => item);
}
