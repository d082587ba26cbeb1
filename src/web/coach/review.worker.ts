import { type Decision, judge, type Verdict } from "../../bots/coach/review.ts";

addEventListener("message", ({ data: decisions }: MessageEvent<Decision[]>) => {
  const verdicts: Verdict[] = [];
  for (const decision of decisions) {
    verdicts.push(judge(decision));
    postMessage(verdicts);
  }
});
