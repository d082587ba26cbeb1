import { easy } from "../../bots/easy.ts";
import { effectStudy } from "../../lab/effect.ts";
import type { EffectRequest } from "./effect-request.ts";

/** A slow phone plays fewer deals rather than answer late. */
const PLAYING_MS = 900;
const FEWEST_DEALS = 200;

addEventListener("message", ({ data: { rules, players } }: MessageEvent<EffectRequest>) => {
  const study = effectStudy(rules, players, easy);
  const due = Date.now() + PLAYING_MS;
  for (let done = 0; done < study.steps && (done < FEWEST_DEALS || Date.now() < due); done++) study.step();
  postMessage(study.result());
});
