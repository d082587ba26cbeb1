import { expect, test } from "vitest";
import { pack, unpack } from "./packing.ts";

const weights = Float32Array.of(0.5, -0.25, 0, 0.01, 0.002, -0.03);

test("weights come back from their packed text to within a small step", () => {
  const unpacked = unpack(pack(weights, 3), new Float32Array(6));
  for (const [i, weight] of weights.entries()) expect(unpacked[i]).toBeCloseTo(weight, i < 3 ? 1.8 : 3);
});

test.each([3, 9])("six weights are refused by a layout of %i", (length) => {
  expect(() => unpack(pack(weights, 3), new Float32Array(length))).toThrow(`needs ${length} weights, not 6`);
});
