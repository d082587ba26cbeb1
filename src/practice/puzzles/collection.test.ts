import { expect, test } from "vitest";
import { PRINCIPLES } from "../../bots/coach/principles.ts";
import { lessonOf } from "../../bots/puzzles/lesson.ts";
import { isConfirmed, isSelected } from "../../bots/puzzles/margin.ts";
import { seededRandom } from "../../rules/random.ts";
import { shipped } from "./kinds.ts";
import { decodeTablePuzzle, viewIn } from "./table-puzzle.ts";

function opened(id) {
  const puzzle = decodeTablePuzzle(id);
  return { view: viewIn(puzzle), answer: puzzle.answer };
}

const of = Object.fromEntries(PRINCIPLES.map((principle) => [principle, shipped(principle).map(opened)]));
test.each(PRINCIPLES)(
  "%s has puzzles at a full table that teach it: else run table-puzzles.ts pick",
  (principle) => {
    expect(of[principle].length).toBeGreaterThanOrEqual(15);
    for (const { view, answer } of of[principle]) {
      expect([view.order.length, view.finished]).toEqual([6, []]);
      expect(lessonOf(view, answer).breach.principle).toBe(principle);
    }
  },
);

test("a sure way home passes both tests of an answer, and the tempting move passes neither", () => {
  const { view, answer } = of.runHome.find(
    ({ view, answer }) => lessonOf(view, answer).breach.code === "sureRun" && !view.toBeat,
  );
  const random = seededRandom(1);
  const passes = (move) => [isSelected(view, move, random), isConfirmed(view, move, random)];
  expect(passes(answer)).toEqual([true, true]);
  expect(passes(lessonOf(view, answer).wrong)).toEqual([false, false]);
});
