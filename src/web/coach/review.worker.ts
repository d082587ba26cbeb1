import { type Decision, judge, type Verdict } from "../../bots/coach/review.ts";
import { seededRandom } from "../../rules/random.ts";

addEventListener("message", ({ data: decisions }: MessageEvent<Decision[]>) => {
  // Seeded, so that a review says the same each time it is opened.
  const random = seededRandom(1);
  const verdicts: Verdict[] = [];
  for (const decision of decisions) {
    verdicts.push(judge(decision, random));
    postMessage(verdicts);
  }
});
