import { expect, test } from "vitest";
import { nextRanking } from "../../src/rules/ranking.ts";
import { pointsByPlayer } from "../../src/rules/scoring.ts";
import { reseat } from "../../src/rules/seating.ts";

test("after a greater revolution points go to the right players, and the new Dalmutis earn the philanthropy", () => {
  expect(pointsByPlayer("standard", [3, 2, 1, 0], [0, 3, 2, 1])).toEqual([3, 0, 1, 2]);
  expect(pointsByPlayer("philanthropic", [3, 2, 1, 0], [0, 3, 2, 1])).toEqual([3, 0, 1, 3]);
});

test("standard seating goes clockwise, whichever way play went before", () => {
  const chairs = reseat("standard", { seated: [..."ABCD"], clockwise: false }, [..."BADC"]);
  expect(chairs).toEqual({ seated: [..."CBAD"], clockwise: true });
});

test.each([true, false])(
  "where both directions move as few, fewest-moves keeps it (clockwise: %s)",
  (clockwise) => {
    expect(reseat("fewest-moves", { seated: [..."AB"], clockwise }, [..."BA"])).toEqual({
      seated: [..."AB"],
      clockwise,
    });
  },
);

test("someone who left from the top comes back no higher than a newcomer", () => {
  expect(nextRanking([..."ABCD"], [{ who: "x", fromBottom: 4 }]).join("")).toBe("ABxCD");
  expect(nextRanking([..."ABCD"], [{ who: "x", fromBottom: 1 }]).join("")).toBe("ABCxD");
});
