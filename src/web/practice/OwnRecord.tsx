import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { earlierRecord } from "../../practice/earlier.ts";
import { costsByPrinciple, countedGrades, meanGrade, RECENT_HANDS } from "../../practice/grades.ts";
import { type Grade, SEATS } from "../../practice/progress.ts";
import { placesText, standingText } from "../coach/Grade.tsx";
import { principleName, principleRule } from "../coach/principle-words.ts";
import t from "../platform/languages/texts/grade.ts";
import practice from "../platform/languages/texts/practice.ts";
import shell from "../platform/languages/texts/shell.ts";
import { levelName } from "../platform/languages/words.ts";
import { href } from "../platform/router.ts";
import { progress } from "../storage/progress.ts";
import { Button } from "../ui/Button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Panel } from "../ui/Panel.tsx";
import { ProgressFile } from "./ProgressFile.tsx";
import { grading, useGrading } from "./record/grading.ts";

const GradeChart = lazy(async () => (await import("./record/GradeChart.tsx")).GradeChart);

export function OwnRecord(): JSX.Element {
  useGrading();
  const grades = countedGrades(progress.value);
  return (
    <Panel title={t("record.title")}>
      {grades.length === 0 ? (
        <p>{t("record.empty")}</p>
      ) : (
        <>
          <Lately grades={grades.slice(-RECENT_HANDS)} />
          <GradeChart grades={grades} />
          <Weakest />
        </>
      )}
      <p class="soft small">{t(grading.value === "working" ? "working" : "record.counted")}</p>
      {grading.value === "failed" && <Notice tone="error">{shell("loadFailed")}</Notice>}
      <Earlier />
      <ProgressFile />
    </Panel>
  );
}

function Lately({ grades }: { grades: Grade[] }): JSX.Element {
  const mean = meanGrade(grades);
  // It is compared as it is shown, but only a clean record is called clean.
  const places = mean === 0 ? 0 : Math.max(0.1, Math.round(mean * 10) / 10);
  return (
    <p>
      <b>{t("record.lately", { count: grades.length, places: placesText(places) })}</b>{" "}
      {standingText({ places, players: SEATS })}
    </p>
  );
}

function Weakest(): JSX.Element | null {
  const { principle, places } = costsByPrinciple(progress.value)[0]!;
  if (places === 0) return null;
  return (
    <div class="practice-weakest">
      <p>
        <span class="soft small">{t("record.weakest")}</span> <b>{principleName(principle)}</b>
      </p>
      <p class="small">{principleRule(principle)}</p>
      <Button href={href("practice", "puzzle", "weakest")}>{t("record.practise")}</Button>
    </div>
  );
}

function Earlier(): JSX.Element | null {
  const record = useMemo(() => earlierRecord(progress.value), [progress.value]);
  if (!record) return null;
  const { days, reigns, fastestClimb, meanPlaces } = record;
  const places = meanPlaces.map(([level, mean]) => `${levelName(level)} ${placesText(mean)}`).join(" / ");
  const figures = [
    t("earlier.days", { number: days }),
    reigns && t("earlier.reigns", { number: reigns }),
    fastestClimb && t("earlier.climb", { hands: practice("career.hands", { count: fastestClimb }) }),
    places && t("earlier.place", { places }),
  ];
  return (
    <p class="soft small">
      <b>{t("earlier.title")}</b> {figures.filter(Boolean).join(" · ")}
    </p>
  );
}
