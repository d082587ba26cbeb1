import { expect, test } from "vitest";
import { hint } from "../../bots/coach/hint.ts";
import { reasonFor } from "../../bots/coach/reasons.ts";
import { easy } from "../../bots/easy.ts";
import { dealCards } from "../../rules/deal.ts";
import { startHand } from "../../rules/play.ts";
import { playOut } from "../../rules/playout.ts";
import { seededRandom } from "../../rules/random.ts";
import english from "../platform/languages/en/coach.json";
import hints from "../platform/languages/en/hint.json";
import { chooseLanguage } from "../platform/languages/text.ts";
import { reasonText } from "./reason-text.ts";

test("every reason is two sentences", () => {
  for (const text of Object.values(hints.reason)) expect(text).toMatch(/^[^.]+\. [^.]+\.$/);
});

test("the hints of a hand leave no gap in any language, and seldom repeat a line", async () => {
  const random = seededRandom(1);
  const hands = [0, 2, 5].map((me) => {
    const given = [];
    const coached = (view) => {
      const [best] = hint(view);
      given.push([reasonFor(view, best), best.move, view]);
      return best.move;
    };
    playOut(startHand(dealCards(6, random)), Array(6).fill(easy).with(me, coached), random);
    return given;
  });
  for (const language of ["de", "ko", "en"]) {
    await chooseLanguage(language);
    for (const given of hands) {
      const lines = given.map((args) => reasonText(...args));
      expect(lines.join("|")).not.toMatch(/ [ .,]|\| |false|undefined|reason\./);
      expect(new Set(lines).size).toBeGreaterThan(lines.length / 2);
    }
  }
});

test("what a review says of anyone's choice does not call them you", () => {
  const { played, keptPuzzle, ...review } = english.review;
  expect(JSON.stringify(review)).not.toMatch(/\byour?\b/i);
});
