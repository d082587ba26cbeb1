import { expect, test } from "vitest";
import { Evening } from "../../../../test/support/evening.ts";
import { pauseBefore } from "./pauses.ts";

function afterPairOfNines(second) {
  const evening = new Evening(["Ada", "Ben", "Cleo"], { settings: { taxes: "none" } });
  evening.deal([[9, 9, 12], second, [10, 10]]).playUntil("play");
  evening.does("Ada", { type: "play", cards: [9, 9] });
  if (evening.waitingFor[0] === "Ben") evening.does("Ben", { type: "pass" });
  return evening.sees("Cleo");
}

test("alone, a set that came with the table's passes is seen before the page passes too", () => {
  expect(pauseBefore(afterPairOfNines([3]), true)).toBeGreaterThan(300);
  expect(pauseBefore(afterPairOfNines([3, 4]), true)).toBe(0);
});
