import { expect, test } from "vitest";
import { lessonOf } from "../../bots/puzzles/lesson.ts";
import { shipped } from "./kinds.ts";
import { openTablePuzzle } from "./opening.ts";
import { decodeTablePuzzle, encodeTablePuzzle, viewIn } from "./table-puzzle.ts";

const sureRun = shipped("runHome")
  .map(decodeTablePuzzle)
  .find((puzzle) => lessonOf(viewIn(puzzle), puzzle.answer).breach.code === "sureRun");

test("a puzzle that is not in the collection opens with its answer", () => {
  const puzzle = { ...sureRun, level: "gentle" };
  expect(openTablePuzzle(encodeTablePuzzle(puzzle))).toEqual(puzzle);
});

test("one whose answer the coach betters still opens, with the better answer", () => {
  const { wrong } = lessonOf(viewIn(sureRun), sureRun.answer);
  expect(openTablePuzzle(encodeTablePuzzle({ ...sureRun, answer: wrong }))).toEqual(sureRun);
});
