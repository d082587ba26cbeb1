import { expect, test } from "vitest";
import { LEVELS } from "../levels.ts";
import { levelReached, TYPICAL } from "./grade.ts";

test("a grade reaches the level whose average it equals, and only a clean one reaches the expert", () => {
  expect(LEVELS.map((level) => levelReached(TYPICAL[level]))).toEqual(LEVELS);
  expect([0, 0.1, TYPICAL.gentle + 0.1].map(levelReached)).toEqual(["expert", "medium", undefined]);
});
