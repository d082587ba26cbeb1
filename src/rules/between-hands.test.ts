import { describe, expect, test } from "vitest";
import {
  drawForRanks,
  movers,
  pointsFor,
  reseat,
  reseatReversed,
  roleAt,
  seededRandom,
  withNewcomer,
} from "../index.ts";

const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
const chairs = (names, clockwise = true) => ({ seated: [...names], clockwise });

describe("the draw", () => {
  test("ranks by the card drawn, and tied players draw again among themselves", () => {
    let ties = 0;
    for (let seed = 0; seed < 200; seed++) {
      const { order, cards } = drawForRanks(8, seededRandom(seed));
      expect(order.toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
      for (let rank = 1; rank < 8; rank++) {
        const [above, below] = [cards[order[rank - 1]], cards[order[rank]]];
        const decider = above.findIndex((card, i) => card !== below[i]);
        expect(above[decider]).toBeLessThan(below[decider]);
        if (decider > 0) ties++;
      }
    }
    expect(ties).toBeGreaterThan(100);
  });

  test.each([1, 13, 2.5])("refuses %d players", (players) => {
    expect(() => drawForRanks(players, seededRandom(1))).toThrow("2 to 12 players");
  });
});

test.each([
  ["greater-dalmuti", "greater-peon"],
  ["greater-dalmuti", "merchant", "greater-peon"],
  ["greater-dalmuti", "lesser-dalmuti", "lesser-peon", "greater-peon"],
  ["greater-dalmuti", "lesser-dalmuti", "merchant", "merchant", "lesser-peon", "greater-peon"],
])("the roles run %s, %s and on down", (...roles) => {
  expect(roles.map((_, rank) => roleAt(rank, roles.length))).toEqual(roles);
});

test.each([
  ["AB", "AxB"],
  ["ABC", "ABxC"],
  ["ABCD", "ABxCD"],
  ["ABCDE", "ABCxDE"],
])("a newcomer to %s makes it %s", (before, after) => {
  expect(withNewcomer([...before], "x").join("")).toBe(after);
});

describe("chairs", () => {
  test.each([
    [3, "standard", 1, 2],
    [4, "standard", 2, 3],
    [6, "standard", 4, 5],
    [3, "fewest-moves", 0, 0],
    [4, "fewest-moves", 1.333, 2],
    [5, "fewest-moves", 2.417, 4],
    [6, "fewest-moves", 3.1, 4],
  ])("of %d under %s, %d move on average and %d at most", (players, seating, mean, max) => {
    const before = chairs("ABCDEF".slice(0, players));
    const moving = permutations(before.seated).map(
      (ranking) => movers(before, reseat(seating, before, ranking)).length,
    );
    expect(moving.reduce((a, b) => a + b) / moving.length).toBeCloseTo(mean, 3);
    expect(Math.max(...moving)).toBe(max);
  });

  test("the new Greater Dalmuti keeps their chair, and the rest follow clockwise", () => {
    expect(reseat("standard", chairs("ABCD"), [..."CADB"])).toEqual(chairs("DBCA"));
  });

  test("of equally few moves, the Greater Dalmuti stays seated, and then the direction holds", () => {
    expect(reseat("fewest-moves", chairs("ABCD"), [..."ABDC"])).toEqual(chairs("ABDC"));
    expect(reseat("fewest-moves", chairs("ABCD", false), [..."ADBC"])).toEqual(chairs("ACBD", false));
    // Keeping the direction would move two as well, but one of them is the Greater Dalmuti.
    expect(reseat("fewest-moves", chairs("ABCD"), [..."ACDB"])).toEqual(chairs("ABDC", false));
  });

  test("a greater revolution reseats everyone, or only flips the direction", () => {
    expect(reseatReversed("standard", chairs("ABCD"), [..."DCBA"])).toEqual(chairs("CBAD"));
    expect(reseatReversed("fewest-moves", chairs("ABCD"), [..."DCBA"])).toEqual(chairs("ABCD", false));
  });
});

test.each([
  ["none", "DABC", [0, 0, 0, 0]],
  ["standard", "DABC", [2, 1, 0, 3]],
  ["philanthropic", "DABC", [3, 1, 0, 3]],
  ["philanthropic", "ACBD", [3, 2, 2, 0]],
  ["philanthropic", "ABCD", [3, 2, 1, 0]],
])("%s scoring, when ABCD go out as %s", (scoring, finished, points) => {
  expect(pointsFor(scoring, [..."ABCD"], [...finished])).toEqual(points);
});
