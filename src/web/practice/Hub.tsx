import "./guided/practice.css";
import type { JSX } from "preact";
import { givenAway } from "../../bots/coach/grade.ts";
import { bestWin, runUnderWay } from "../../practice/career/climbs.ts";
import { CAREER, COURTS } from "../../practice/career/courts.ts";
import { gradeOf } from "../../practice/grades.ts";
import { SEATS } from "../../practice/progress.ts";
import { standingsOf } from "../../practice/puzzles/next.ts";
import { GradeLine } from "../coach/Grade.tsx";
import t from "../platform/languages/texts/practice.ts";
import { levelName, listOf } from "../platform/languages/words.ts";
import { href } from "../platform/router.ts";
import { progress } from "../storage/progress.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";
import { courtHref, courtName } from "./career/Career.tsx";
import { OwnRecord } from "./OwnRecord.tsx";
import { learner } from "./puzzles/series.ts";
import { Tally } from "./puzzles/Tally.tsx";
import { useToday } from "./today.ts";

export function Hub(): JSX.Element {
  return (
    <Page title={t("title")}>
      <div class="practice-ways">
        <Daily />
        <Puzzles />
      </div>
      <Panel title={t("career.title")}>
        <p>{t("career.text")}</p>
        <ol class="practice-courts plain-list">
          {CAREER.map((court) => (
            <Court key={court} court={court} />
          ))}
        </ol>
      </Panel>
      <OwnRecord />
    </Page>
  );
}

function Daily(): JSX.Element {
  const day = useToday();
  const daily = progress.value.dailies[day];
  const place = daily?.place ?? null;
  const grade = gradeOf(progress.value, day);
  return (
    <Panel title={t("daily.title")}>
      {place === null ? (
        <p>{t("daily.text")}</p>
      ) : (
        <p>
          {grade ? (
            <GradeLine places={givenAway(grade.mistakes)} players={SEATS} />
          ) : (
            `${t("place", { place: place + 1, players: SEATS })}.`
          )}{" "}
          <span class="soft small practice-tomorrow">{t("daily.done")}</span>
        </p>
      )}
      <Button variant={place === null ? "primary" : "secondary"} href={href("practice", "daily", day)}>
        {t(place !== null ? "play.result" : daily ? "daily.resume" : "daily.begin")}
      </Button>
    </Panel>
  );
}

function Puzzles(): JSX.Element {
  return (
    <Panel title={t("puzzle.title")}>
      <p>
        {t("puzzle.text")} <Tally standings={standingsOf(learner(useToday()))} />
      </p>
      <Button href={href("practice", "puzzle", "next")}>{t("puzzle.begin")}</Button>
    </Panel>
  );
}

function Court({ court }: { court: number }): JSX.Element {
  const best = bestWin(progress.value, court);
  const run = runUnderWay(progress.value, court);
  const underWay = run && t("career.underWay", { number: run.hand!.number });
  const levels = listOf([...new Set(COURTS[court]!.bots)].reverse().map(levelName));
  const about = [levels, best !== null && t("career.best", { count: best }), underWay]
    .filter(Boolean)
    .join(" · ");
  return (
    <li>
      <a href={courtHref(court)}>
        <Icon name={best === null ? "play" : "trophy"} />
        <span>
          <b>{courtName(court)}</b> {about}
        </span>
      </a>
    </li>
  );
}
