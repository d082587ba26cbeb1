import { effectStudy } from "../../lab/effect.ts";
import type { EffectRequest } from "./effect-request.ts";

/** A slow phone answers first from fewer deals, rather than late. */
const PLAYING_MS = 900;
const FEWEST_DEALS = 200;

async function run({ rules, players }: EffectRequest): Promise<void> {
  const study = await effectStudy(rules, players, "easy");
  const due = Date.now() + PLAYING_MS;
  let done = 0;
  for (; done < study.steps && (done < FEWEST_DEALS || Date.now() < due); done++) study.step();
  postMessage(study.result());
  if (done === study.steps) return;
  for (; done < study.steps; done++) study.step();
  postMessage(study.result());
}

addEventListener("message", ({ data }: MessageEvent<EffectRequest>) => run(data).catch(reportError));
