import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mobilitySlide } from "../../lab/readings/mobility-slide.ts";
import { seatingSlide } from "../../lab/readings/seating.ts";
import type { Slide } from "../../lab/readings/slide.ts";
import { strategySlide } from "../../lab/readings/strategy.ts";
import type { StrategyResult } from "../../lab/strategy.ts";
import common from "../platform/languages/texts/common.ts";
import t from "../platform/languages/texts/lab.ts";
import shell from "../platform/languages/texts/shell.ts";
import { useWorker } from "../platform/worker.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Panel } from "../ui/Panel.tsx";
import { Conditions, IdleRules } from "./Conditions.tsx";
import { type Experiment, usualFor } from "./experiment.ts";
import { Figures } from "./Figures.tsx";
import { Fold } from "./Fold.tsx";
import measured from "./measured.json";
import { OneSlide } from "./OneSlide.tsx";
import { type Report, requestFor } from "./request.ts";
import { say, voice } from "./voice.ts";

const startWorker = (): Worker =>
  new Worker(new URL("./study.worker.ts", import.meta.url), { type: "module" });

/** The usual experiment on habits takes minutes, so its result comes with the page. */
const MEASURED: Report = {
  study: "strategy",
  done: measured.result.deals,
  steps: measured.result.deals,
  result: measured.result as StrategyResult,
};

function slideOf(report: Report, players: number): Slide | undefined {
  if (report.study === "mobility") return mobilitySlide(report.result, voice);
  if (report.study === "strategy") return strategySlide(report.result, voice);
  const movers = report.result.find((size) => size.players === players);
  return movers && seatingSlide(players, movers, voice);
}

/** Runs the experiment that it is first given, and shows what has been found so far. */
export function Bench({ experiment }: { experiment: Experiment }): JSX.Element {
  const [request, setRequest] = useState(() => requestFor(experiment));
  const [stopped, setStopped] = useState(false);
  const isMeasured = JSON.stringify(request) === JSON.stringify(requestFor(usualFor("strategy")));
  const working = useWorker<Report>(startWorker, stopped || isMeasured ? null : request);
  const { report, failed } = isMeasured ? { report: MEASURED, failed: false } : working;
  const running = !stopped && !failed && (report === null || report.done < report.steps);
  const slide = report && slideOf(report, experiment.players);
  const deals = (report?.done ?? 0).toLocaleString(voice.language);
  const ending = stopped
    ? slide
      ? "stopped"
      : "stoppedEmpty"
    : request.study === "seating"
      ? "exact"
      : "finished";

  function runAgain(): void {
    setRequest({ ...request });
    setStopped(false);
  }

  return (
    <>
      <Panel class="lab-stage slide-large">
        {slide && <OneSlide slide={slide} />}
        {failed && <Notice tone="error">{shell("loadFailed")}</Notice>}
        <div class="lab-foot soft">
          {request.study !== "seating" && <Conditions experiment={experiment} />}
          <p role="status">{running ? t("running") : !failed && t(ending, { deals })}</p>
          {running && (
            <progress aria-label={t("running")} value={report?.done ?? 0} max={report?.steps ?? 1} />
          )}
          {running && (
            <Button key="cancel" onClick={() => setStopped(true)}>
              {common("cancel")}
            </Button>
          )}
          {(stopped || failed) && (
            <Button key="again" onClick={runAgain}>
              {t("again")}
            </Button>
          )}
        </div>
        {report && report.study !== "seating" && report.result.expertSearches === false && (
          <p class="soft small">{say("quickExpert")}</p>
        )}
      </Panel>
      {request.study !== "seating" && <IdleRules experiment={experiment} />}
      <Fold title={t("figures")}>{report && <Figures report={report} players={experiment.players} />}</Fold>
    </>
  );
}
