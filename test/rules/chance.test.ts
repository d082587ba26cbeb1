import { expect, test } from "vitest";
import { drawForRanks } from "../../src/rules/deal.ts";
import { seededRandom, shuffle } from "../../src/rules/random.ts";

test("a shuffle gives every order equally often", () => {
  const random = seededRandom(1);
  const times = {};
  for (let i = 0; i < 6000; i++) {
    const order = shuffle([..."abc"], random).join("");
    times[order] = (times[order] ?? 0) + 1;
  }
  expect(Object.keys(times)).toHaveLength(6);
  for (const count of Object.values(times)) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test("the draw for ranks is made from the deck in use", () => {
  const random = seededRandom(1);
  const drawn = Array.from({ length: 100 }, () => drawForRanks(8, random, 10).cards).flat(2);
  expect(new Set(drawn)).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13]));
});
