import { expect, test } from "vitest";
import { addTranslation, textIn } from "./text.ts";

const english = {
  namespace: "sample",
  hands_one: "{{count}} hand",
  hands_other: "{{count, number}} hands",
  seat: { taken: "{{name}} sits here", mean: "{{place, number(minimumFractionDigits: 1)}}" },
};
addTranslation("de", "sample", { hands_one: "eine Partie", hands_other: "{{count, number}} Partien" });
const [en, de] = ["en", "de"].map((language) => textIn(english, () => language));

test("a count chooses the form, and numbers are written the language's way", () => {
  expect([en("hands", { count: 1 }), en("hands", { count: 1200 })]).toEqual(["1 hand", "1,200 hands"]);
  expect([de("hands", { count: 1 }), de("hands", { count: 1200 })]).toEqual(["eine Partie", "1.200 Partien"]);
  expect(en("seat.mean", { place: 2 })).toBe("2.0");
});

test("English stands in for a missing key or file", () => {
  expect(de("seat.taken", { name: "Oma" })).toBe("Oma sits here");
  expect(textIn(english, () => "ko")("hands", { count: 1 })).toBe("1 hand");
  expect(en("unheard.of", { defaultValue: "As the server said" })).toBe("As the server said");
});

test("a name that looks like a placeholder stays as typed", () => {
  expect(en("seat.taken", { name: "{{name}} $& <b>" })).toBe("{{name}} $& <b> sits here");
});
