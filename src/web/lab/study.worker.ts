import { mobilityStudy } from "../../lab/mobility.ts";
import { seatingStudy } from "../../lab/seating.ts";
import { strategyStudy } from "../../lab/strategy.ts";
import type { Study } from "../../lab/study.ts";
import type { Request } from "./request.ts";

const FIRST_REPORT_MS = 300;
const REPORT_MS = 800;
/** Fewer deals than this give no margin. */
const FEWEST_STEPS = 3;

async function studyFor(request: Request): Promise<Study<unknown>> {
  if (request.study === "seating") return seatingStudy();
  return request.study === "mobility" ? mobilityStudy(request.options) : strategyStudy(request.options);
}

async function run(request: Request): Promise<void> {
  const study = await studyFor(request);
  const { steps } = study;
  let due = Date.now() + FIRST_REPORT_MS;
  for (let done = 1; done <= steps; done++) {
    study.step();
    if (done < steps && (done < FEWEST_STEPS || Date.now() < due)) continue;
    postMessage({ study: request.study, done, steps, result: study.result() });
    due = Date.now() + REPORT_MS;
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => run(data).catch(reportError));
