import { expect, test } from "vitest";
import { exp } from "./exp.ts";

test("exp agrees with the built-in one to nine digits", () => {
  for (let power = -20; power <= 20; power += 0.37) expect(exp(power) / Math.exp(power)).toBeCloseTo(1, 9);
});
