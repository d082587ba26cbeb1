import { decisionsOf, judge, mistakesIn } from "../../../bots/coach/review.ts";
import type { OwnHand } from "../../../practice/ungraded.ts";

addEventListener("message", ({ data }: MessageEvent<OwnHand>) =>
  postMessage(mistakesIn(decisionsOf(data, data.own).map(judge))),
);
