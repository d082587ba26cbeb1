import fc from "fast-check";
import { expect, test } from "vitest";
import { byHouseRule, STANDARD_GAME } from "./house-rules.ts";
import { decodeVariant, encodeVariant, valuesOf } from "./variant.ts";

const variants = fc.record({
  name: fc.string({ unit: "grapheme", maxLength: 30 }),
  rules: fc.record(byHouseRule((rule) => fc.constantFrom(...valuesOf(rule)))),
});
const KEPT = "chores-true.hands-7.scoring-standard.taxes-peon-first.name-T21hcyBSYWNoZSDwn5GR.v5zmd59";

test("a code holds any rules and any name, and needs no escaping", () => {
  fc.assert(
    fc.property(variants, (variant) => {
      const code = encodeVariant(variant);
      expect(encodeURIComponent(code)).toBe(code);
      expect(decodeVariant(code)).toEqual(variant);
    }),
    { seed: 1 },
  );
});

test("a code that is cut short anywhere, or has a character changed or lost, is damaged", () => {
  fc.assert(
    fc.property(variants, (variant) => {
      const code = encodeVariant(variant);
      const harmed = [...code].flatMap((character, at) => [
        code.slice(0, at),
        code.slice(0, at) + code.slice(at + 1),
        code.slice(0, at) + (character === "x" ? "y" : "x") + code.slice(at + 1),
      ]);
      expect(new Set(harmed.map(decodeVariant))).toEqual(new Set(["damaged"]));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("a link that was sent goes on opening, also as mails and messengers leave it", () => {
  const rules = { ...STANDARD_GAME, taxes: "peon-first", scoring: "standard", hands: 7, chores: true };
  const wrapped = `${KEPT.slice(0, 30)}\r\n ${KEPT.slice(30)}`;
  for (const code of [KEPT, `${KEPT}.`, `${KEPT})!`, ` ${KEPT}\u200b\n`, wrapped])
    expect(decodeVariant(code)).toEqual({ name: "Omas Rache 👑", rules });
});

test("a choice that this version lacks is never read as the standard one", () => {
  expect(decodeVariant(encodeVariant({ rules: { taxes: "progressive" } }))).toBe("newer");
  expect(decodeVariant(encodeVariant({ rules: { hands: 101 } }))).toBe("newer");
});
