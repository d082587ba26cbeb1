import "../lab/lab.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { canCompare } from "../../lab/scenarios.ts";
import { isStandard } from "../../rules/options.ts";
import { useLinkTo } from "../connection/address.ts";
import { RecordFiles } from "../history/RecordFiles.tsx";
import { Bench } from "../lab/Bench.tsx";
import {
  type Experiment,
  experimentAt,
  limitsOf,
  pathOf,
  QUESTIONS,
  type Question,
  usualFor,
} from "../lab/experiment.ts";
import { Fold } from "../lab/Fold.tsx";
import { keepExperiment, keptExperiment } from "../lab/kept.ts";
import { requestFor } from "../lab/request.ts";
import { StudyForm } from "../lab/StudyForm.tsx";
import t from "../platform/languages/texts/lab.ts";
import { href, navigate, type PageProps } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import { Select } from "../ui/fields/Choice.tsx";
import { LinkField } from "../ui/fields/LinkField.tsx";
import { Stepper } from "../ui/fields/Stepper.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";

const OUR_TABLE = "our-table";

const addressOf = (experiment: Experiment): string => href("lab", ...pathOf(experiment));

function show(experiment: Experiment): void {
  keepExperiment(experiment);
  navigate(addressOf(experiment), { replace: true });
}

/** A study's bare name opens what this device last ran there. */
function openedAt(path: string[]): ReturnType<typeof experimentAt> {
  const [study = "mobility", ...settings] = path;
  return settings.length === 0 && (study === "mobility" || study === "strategy")
    ? keptExperiment(study)
    : experimentAt(path);
}

/** `#/lab/<question>/<settings…>`, or `#/lab/our-table` */
export default function Lab({ path }: PageProps): JSX.Element {
  const opened = path[0] === OUR_TABLE ? null : openedAt(path);
  const experiment = typeof opened === "string" ? null : opened;
  const address = experiment && addressOf(experiment);
  useLayoutEffect(() => {
    if (address && address !== location.hash) navigate(address, { replace: true });
  }, [address, path]);

  function ask(question: Question | typeof OUR_TABLE): void {
    const asksOfRanks = experiment && requestFor(experiment).study === "mobility";
    if (question === OUR_TABLE) navigate(href("lab", question), { replace: true });
    else if (question === "seating") show(usualFor(question));
    else if (question === "strategy") show(keptExperiment(question));
    else show({ ...(asksOfRanks ? experiment : keptExperiment("mobility")), question });
  }

  if (typeof opened === "string") {
    return (
      <Page title={t("title")}>
        <Notice tone="error">{t(`address.${opened}`)}</Notice>
        <Button variant="primary" icon="lab" href={href("lab")}>
          {t("address.open")}
        </Button>
      </Page>
    );
  }
  return (
    <Page title={t("title")}>
      <div class="lab stack">
        <div class="lab-question">
          <Select
            label={t("question")}
            hideLabel
            value={opened?.question ?? OUR_TABLE}
            options={([...QUESTIONS, OUR_TABLE] as const).map((value) => ({
              value,
              label: t(`questions.${value}`),
            }))}
            onChange={ask}
          />
        </div>
        {opened ? <Study experiment={opened} /> : <RecordFiles about={t("ours.about")} />}
      </div>
    </Page>
  );
}

function Study({ experiment }: { experiment: Experiment }): JSX.Element {
  const { question, variant, players } = experiment;
  const [runs, setRuns] = useState(0);
  const result = useRef<HTMLDivElement>(null);
  const address = addressOf(experiment);
  const link = useLinkTo(address);
  const request = requestFor(experiment);
  const makesSense = request.study !== "mobility" || canCompare(request.options.compare, request.options);

  function run(next: Experiment): void {
    show(next);
    setRuns(runs + 1);
    result.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  return (
    <>
      {question === "seating" && (
        <Stepper
          label={t("field.players")}
          value={players}
          {...limitsOf("players", question)}
          onChange={(players) => show({ ...experiment, players })}
        />
      )}
      <div ref={result} class="stack" tabIndex={-1}>
        {makesSense ? (
          <Bench key={`${runs} ${JSON.stringify(request)}`} experiment={experiment} />
        ) : (
          <Notice tone="error">{t("noCauses")}</Notice>
        )}
      </div>
      {question !== "seating" && (
        <Fold
          key={`${runs} ${address}`}
          title={t("settings")}
          startsOpen={!makesSense || (question === "standard" && isStandard(variant.rules))}
        >
          <StudyForm initial={experiment} onRun={run} />
        </Fold>
      )}
      <div class="lab-link">
        <p class="soft small" aria-hidden>
          {t("link")}
        </p>
        <LinkField label={t("link")} link={link} />
      </div>
    </>
  );
}
