import { expect, test } from "vitest";
import { HOUSE_RULE_NAMES, HOUSE_RULES, STANDARD_GAME } from "../../rules/house-rules.ts";
import { encodeVariant, valuesOf } from "../../rules/variant.ts";
import { variantCodeIn } from "./link.ts";
import { differencesText, tonightText } from "./sentences.ts";
import { builtInVariants, readVariant } from "./variants.ts";

test("each choice of each rule is told in words of its own", () => {
  const told = HOUSE_RULE_NAMES.filter((name) => name !== "hands").flatMap((name) =>
    valuesOf(HOUSE_RULES[name])
      .slice(1)
      .map((value) => differencesText({ ...STANDARD_GAME, [name]: value })),
  );
  expect(new Set(told).size).toBe(told.length);
  for (const sentence of told) expect(sentence).toMatch(/^Unlike in the standard game, [^.{]+\.$/);
});

test("guests are not promised a rule that another cancels", () => {
  const rules = { ...STANDARD_GAME, taxes: "none", taxCards: 3, merchantExchange: true };
  expect(tonightText({ name: "", rules })).toBe("Tonight’s game differs: nobody pays taxes.");
});

test("a society keeps the family's customs and none of another's rules", () => {
  const [book, fair] = builtInVariants({ ...STANDARD_GAME, ties: "allowed", scoring: "standard" });
  expect(book.rules).toEqual(STANDARD_GAME);
  expect(fair.rules).toEqual({ ...STANDARD_GAME, taxes: "none", firstLead: "lot", scoring: "standard" });
});

test.each([
  ["  Oma\n\u202eRache ", { name: "Oma Rache" }],
  ["\u200b\u2800", { name: "" }],
  ["👨‍👩‍👧‍👦".repeat(40), { name: "👨‍👩‍👧‍👦".repeat(40) }],
  ["x".repeat(41), "damaged"],
])("the name %j in a link is tidied as a typed one would be", (name, read) => {
  expect([readVariant(encodeVariant({ name, rules: {} }))]).toMatchObject([read]);
});

test("a pasted link is found among words, and inside a messenger's own", () => {
  const variant = { name: "우리 집", rules: { ...STANDARD_GAME, ties: "allowed" } };
  const link = `http://192.168.1.5:8012/#/variant/${encodeVariant(variant)}`;
  for (const text of [`Try (${link}). Love, Oma`, `https://l.example/?u=${encodeURIComponent(link)}&h=1`])
    expect(readVariant(variantCodeIn(text))).toEqual(variant);
  expect(variantCodeIn("http://192.168.1.5:8012/#/table/KW7F4X")).toBeNull();
});
