import { expect, test } from "vitest";
import { reasonsFor } from "../../bots/coach/reasons.ts";
import { startHand } from "../../rules/play.ts";
import { viewOf } from "../../rules/view.ts";
import english from "../platform/languages/en/coach.json";
import { reasonText } from "./words.ts";

test.each([
  [[2, 10, 10, 12], [10, 12], "no 12"],
  [[2, 10, 12], [10, 12], "no 10 and no 12"],
  [[2, 2, 13], [2, 13], "no Jester"],
])("with %j, the reason to give %j names what is cleared", (held, cards, none) => {
  const gift = { player: 0, type: "tax", cards };
  const [reason] = reasonsFor(viewOf(startHand([held, [3, 4, 5]]), 0), gift);
  expect(reasonText(reason, gift)).toBe(`After that you hold ${none}.`);
});

test("what a review says of anyone's choice does not call them you", () => {
  const { played, keptPuzzle, ...review } = english.review;
  const { takesThrone, cancelsTaxes, escapesTaxes, keepsTaxes, keepsSecret, keepsRanks } = english.reason;
  const ofCalls = [takesThrone, cancelsTaxes, escapesTaxes, keepsTaxes, keepsSecret, keepsRanks];
  expect(JSON.stringify([review, ofCalls])).not.toMatch(/\byour?\b/i);
});
