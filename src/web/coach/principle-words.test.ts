import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PRINCIPLES } from "../../bots/coach/principles.ts";
import english from "../platform/languages/en/principles.json";
import { breachText, principleHow, principleName, principleRule, principleWhy } from "./principle-words.ts";

test("a breach is worded with the cards and counts of its position", () => {
  expect(breachText({ principle: "keepBest", code: "spentGood", spent: [4, 4], worse: 5, count: 1 })).toBe(
    "It was too early to spend two 4s. There are still 5 worse sets to get rid of, and only one better set to win a lead for them.",
  );
});

test("a breach calls nobody you, since a review may be of anyone", () => {
  expect(JSON.stringify(english.breach)).not.toMatch(/\byour?\b/i);
});

test("the guide in the docs says what the app says", () => {
  const page = readFileSync("docs/strategy.md", "utf8").replace(/\s+/g, " ");
  for (const words of [principleName, principleRule, principleWhy, principleHow])
    for (const principle of PRINCIPLES) expect(page).toContain(words(principle));
});
