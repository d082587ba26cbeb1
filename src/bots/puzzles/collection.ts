import { ROWS } from "./collection.generated.ts";
import type { Puzzle, Theme } from "./puzzle.ts";

/** The puzzles that come with the game, easiest first. Each has one solution, and `puzzleOf` gives the rest. */
export const PUZZLES: readonly Pick<Puzzle, "id" | "grade" | "theme">[] = ROWS.map((row) => {
  const [id, grade, theme] = row.split(" ") as [string, string, Theme];
  return { id, grade: Number(grade), theme };
});
