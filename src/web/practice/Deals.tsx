import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { givenAway } from "../../bots/coach/grade.ts";
import type { Mistake } from "../../bots/coach/review.ts";
import { type Challenge, decodeChallenge, encodeChallenge } from "../../practice/challenge.ts";
import { dailyDeal, dayOf } from "../../practice/daily.ts";
import { gradeOf } from "../../practice/grades.ts";
import type { Grade } from "../../practice/progress.ts";
import { endOf } from "../../records/steps.ts";
import type { Rank } from "../../rules/numbers.ts";
import { roleAt } from "../../rules/roles.ts";
import type { SetUp } from "../../table/wire/set-up.ts";
import { RoleChair } from "../cards/RoleChair.tsx";
import { GradeLadder, gradeText, standingText } from "../coach/Grade.tsx";
import { useLinkTo } from "../connection/address.ts";
import { language } from "../platform/languages/text.ts";
import grades from "../platform/languages/texts/grade.ts";
import t from "../platform/languages/texts/practice.ts";
import recap from "../platform/languages/texts/recap.ts";
import shell from "../platform/languages/texts/shell.ts";
import { href, navigate } from "../platform/router.ts";
import { useWorker, type Working } from "../platform/worker.ts";
import { addProgress, progress } from "../storage/progress.ts";
import { Button } from "../ui/Button.tsx";
import { copyText } from "../ui/fields/LinkField.tsx";
import { Loading } from "../ui/Loading.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";
import { beginAttempt, useAttempt } from "./guided/attempt.ts";
import { BadLink } from "./guided/BadLink.tsx";
import type { GuidedGameProps } from "./guided/GuidedGame.tsx";
import { useCompany } from "./guided/names.ts";
import { LookBackAt, PracticeGame } from "./guided/PracticeGame.tsx";
import { gradeWaiting, grading, startGrader, useGrading } from "./record/grading.ts";

/** It is already tomorrow for a friend further east. */
const TIME_ZONES_MS = 26 * 3_600_000;

const DAYS_RECOGNISED = 9;

const nameOfDeal = (challenge: Challenge): string => `deal ${encodeChallenge(challenge)}`;

/** With no day, it leads to today's, so that a reload after midnight stays with the hand. */
export function DailyDeal({ day }: { day?: string }): JSX.Element {
  const challenge = useMemo(() => dailyDeal(day ?? ""), []);
  useEffect(() => {
    if (day === undefined) navigate(href("practice", "daily", dayOf(new Date())), { replace: true });
  }, []);
  if (day === undefined) return <Loading />;
  if (challenge === null) return <BadLink fault="malformed" />;
  if (day > dayOf(new Date(Date.now() + TIME_ZONES_MS))) return <BadLink fault="future" />;
  return <DailyTable day={day} challenge={challenge} />;
}

function DailyTable({ day, challenge }: { day: string; challenge: Challenge }): JSX.Element {
  const start = useStart(challenge);
  const kept: ChallengeProps["kept"] = {
    id: day,
    read: () => ({ ...start, moves: progress.value.dailies[day]?.moves ?? [] }),
    write({ moves }) {
      const place = placeIn({ ...start, moves });
      addProgress({
        dailies: { [day]: { moves, place, finishedAt: place === null ? undefined : Date.now() } },
      });
      if (place !== null) gradeWaiting();
    },
  };
  useGrading();
  const daily = progress.value.dailies[day];
  const mistakes = gradeOf(progress.value, day)?.mistakes ?? null;
  const failed = mistakes === null && grading.value === "failed";
  // An old result has no moves left to grade.
  const isComing = mistakes === null && Boolean(daily?.moves.length) && !failed;
  const date = new Date(`${day}T12:00`).toLocaleDateString(language.value, { dateStyle: "long" });
  const link = useLinkTo(href("practice", "daily", day));

  function copy(place: Rank): void {
    const squares = challenge.deal
      .map((_, rank) => (rank !== place ? "⬜" : rank === 0 ? "👑" : "🟨"))
      .join("");
    const result = `${squares} ${t("place", { place: place + 1, players: challenge.deal.length })}`;
    const grade = mistakes && gradeText({ places: givenAway(mistakes), players: challenge.deal.length });
    copyText([`Dalmuti · ${date}`, grade, result, link].filter(Boolean).join("\n"));
  }

  return (
    <ChallengeTable
      title={t("daily.title")}
      date={date}
      challenge={challenge}
      kept={kept}
      place={daily?.place ?? null}
      grade={{ report: mistakes, failed }}
    >
      {(place) => (
        <>
          <Button variant="primary" icon="copy" disabled={isComing} onClick={() => copy(place)}>
            {t("daily.copy")}
          </Button>
          <Button
            variant="quiet"
            href={href("practice", "deal", encodeChallenge(challenge))}
            onClick={() => beginAttempt(nameOfDeal(challenge))}
          >
            {t("daily.again")}
          </Button>
        </>
      )}
    </ChallengeTable>
  );
}

export function SharedDeal({ code }: { code: string }): JSX.Element {
  const challenge = useMemo(() => decodeChallenge(code), []);
  const day = useMemo(() => challenge && unplayedDayOf(challenge), []);
  useEffect(() => {
    if (day) navigate(href("practice", "daily", day), { replace: true });
  }, []);
  if (day) return <Loading />;
  return challenge ? <SharedTable challenge={challenge} /> : <BadLink fault="malformed" />;
}

/** A friend may send a daily deal as any other. Played as one, it would make the try that counts a second try. */
function unplayedDayOf(challenge: Challenge): string | undefined {
  return Array.from({ length: DAYS_RECOGNISED }, (_, back) =>
    dayOf(new Date(Date.now() + TIME_ZONES_MS - back * 86_400_000)),
  ).find(
    (day) =>
      nameOfDeal(dailyDeal(day)!) === nameOfDeal(challenge) &&
      (progress.peek().dailies[day]?.place ?? null) === null,
  );
}

function SharedTable({ challenge }: { challenge: Challenge }): JSX.Element {
  const attempt = useAttempt(nameOfDeal(challenge), useStart(challenge), { lasting: true });
  const played = attempt.read();
  const place = placeIn(played);
  const finished = useMemo(() => (place === null ? null : played), [attempt.id, place]);
  const grade = useWorker<Mistake[]>(startGrader, finished);
  return (
    <ChallengeTable
      key={attempt.id}
      title={t("deal.title")}
      challenge={challenge}
      kept={attempt}
      place={place}
      grade={grade}
    >
      {() => (
        <Button variant="primary" onClick={attempt.restart}>
          {t("deal.again")}
        </Button>
      )}
    </ChallengeTable>
  );
}

function useStart({ deal, rules, lots, seat, level }: Challenge): SetUp {
  return { ...useCompany(seat, deal.length), deal, rules, lots, moves: [], levels: deal.map(() => level) };
}

/** Null until the hand is over. */
function placeIn(played: SetUp): Rank | null {
  const { phase, finished } = endOf(played).hand;
  return phase === "over" ? finished.indexOf(played.own) : null;
}

interface ChallengeProps extends Pick<GuidedGameProps, "kept"> {
  title: string;
  date?: string;
  challenge: Challenge;
  place: Rank | null;
  grade: Working<Grade["mistakes"]>;
  /** What can be done once it is over. */
  children(place: Rank): ComponentChildren;
}

/** One deal, and then its grade. */
function ChallengeTable({
  title,
  date,
  challenge,
  kept,
  place,
  grade,
  children,
}: ChallengeProps): JSX.Element {
  const played = kept.read();
  const { deal, moves } = played;
  // A hand that has just ended stays on the board until the player goes on.
  const [atBoard, setAtBoard] = useState(place === null);
  const playing = place === null || (atBoard && moves.length > 0);
  if (playing) {
    return (
      <PracticeGame
        kept={kept}
        guide={({ phase }) => ({
          title,
          advice: null,
          next: phase === "over" ? { label: t("play.result"), run: () => setAtBoard(false) } : undefined,
        })}
      />
    );
  }
  const players = deal.length;
  const places = grade.report && givenAway(grade.report);
  return (
    <Page title={title} back={href("practice")}>
      <Panel title={date}>
        <p class="practice-place">
          {/* Under the throne's fall a place doesn't tell the rank. */}
          {!challenge.rules.thronesFall && <RoleChair role={roleAt(place, players)} />}
          {t("place", { place: place + 1, players })}
        </p>
        <p role="status" class="practice-verdict">
          {places === null
            ? moves.length > 0 && !grade.failed && grades("working")
            : standingText({ places, players })}
        </p>
        {places !== null && <GradeLadder places={places} players={players} />}
        {grade.failed && <Notice tone="error">{shell("loadFailed")}</Notice>}
        {children(place)}
      </Panel>
      {moves.length > 0 && (
        <Panel title={recap("title")}>
          <LookBackAt played={played} />
        </Panel>
      )}
    </Page>
  );
}
