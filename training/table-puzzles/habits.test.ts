import { expect, test } from "vitest";
import { PRINCIPLES } from "../../src/bots/coach/principles.ts";
import { COUNTERPART, shipped } from "../../src/practice/puzzles/kinds.ts";
import { HABITS, habitsSolving } from "./habits.ts";
import { opened } from "./sorts.ts";

function shareSolved(habit, principles) {
  const puzzles = principles.flatMap(shipped).map(opened);
  return (
    puzzles.filter(({ view, answer }) => habitsSolving(view, answer).includes(habit)).length / puzzles.length
  );
}

test.each(Object.keys(HABITS))(
  "%s solves under half of the puzzles, and far from all of any series",
  (habit) => {
    expect(shareSolved(habit, PRINCIPLES)).toBeLessThan(0.5);
    for (const principle of PRINCIPLES)
      expect(shareSolved(habit, [principle, COUNTERPART[principle] ?? principle]), principle).toBeLessThan(
        0.8,
      );
  },
);
