import "../lab/lab.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Findings } from "../lab/Findings.tsx";
import { keepOptions, keptOptions } from "../lab/kept.ts";
import { type Report, type Request, STUDIES, type StudyName } from "../lab/request.ts";
import { StudyForm } from "../lab/StudyForm.tsx";
import { language } from "../platform/languages/text.ts";
import common from "../platform/languages/texts/common.ts";
import t from "../platform/languages/texts/lab.ts";
import shell from "../platform/languages/texts/shell.ts";
import { href, navigate, type PageProps } from "../platform/router.ts";
import { useWorker } from "../platform/worker.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/fields/Choice.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";

const startWorker = (): Worker =>
  new Worker(new URL("../lab/study.worker.ts", import.meta.url), { type: "module" });

/** `#/lab/<study>` */
export default function Lab({ path: [typed] }: PageProps): JSX.Element {
  const study = STUDIES.find((name) => name === typed) ?? "mobility";
  return (
    <Page title={t("title")}>
      <Choice
        label={t("study")}
        hideLabel
        value={study}
        options={STUDIES.map((value) => ({ value, label: t(`studies.${value}.title`) }))}
        onChange={(next) => navigate(href("lab", next), { replace: true })}
      />
      <Bench key={study} study={study} />
    </Page>
  );
}

function Bench({ study }: { study: StudyName }): JSX.Element {
  const [request, setRequest] = useState<Request>(() =>
    study === "seating" ? { study } : { study, options: keptOptions(study) },
  );
  const [stopped, setStopped] = useState(false);
  // The last result answers another question than the form now asks.
  const [refused, setRefused] = useState(false);
  const { report, failed } = useWorker<Report>(startWorker, stopped || refused ? null : request);
  const running = !stopped && !failed && (report === null || report.done < report.steps);
  const deals = (report?.done ?? 0).toLocaleString(language.value);
  const ending = stopped ? (report ? "stopped" : "stoppedEmpty") : study === "seating" ? "exact" : "finished";

  function run(next: Request): void {
    if (next.study !== "seating") keepOptions(next.study, next.options);
    setRequest(next);
    setStopped(false);
    setRefused(false);
  }

  return (
    <>
      <Panel>
        <p>{t(`studies.${study}.text`)}</p>
        {request.study !== "seating" && (
          <StudyForm
            initial={request.options}
            onRun={(options) => run({ ...request, options })}
            onRefuse={() => setRefused(true)}
          />
        )}
        {!refused && (
          <div class="lab-progress">
            <p role="status" class="soft">
              {running ? t("running") : !failed && t(ending, { deals })}
            </p>
            {running && (
              <progress aria-label={t("running")} value={report?.done ?? 0} max={report?.steps ?? 1} />
            )}
            {running && (
              <Button key="cancel" onClick={() => setStopped(true)}>
                {common("cancel")}
              </Button>
            )}
            {(stopped || failed) && (
              <Button key="again" onClick={() => run({ ...request })}>
                {t("again")}
              </Button>
            )}
          </div>
        )}
      </Panel>
      {failed && <Notice tone="error">{shell("loadFailed")}</Notice>}
      {report && !refused && <Findings report={report} />}
    </>
  );
}
