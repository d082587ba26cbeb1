import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { givenAway } from "../../../bots/coach/grade.ts";
import {
  climbAfter,
  isWon,
  latestWin,
  type Run,
  runNow,
  runsOf,
  runUnderWay,
} from "../../../practice/career/climbs.ts";
import { CAREER, COURTS, climbIn } from "../../../practice/career/courts.ts";
import { gradeOf } from "../../../practice/grades.ts";
import { SEATS } from "../../../practice/progress.ts";
import { idOfDeal } from "../../../practice/ungraded.ts";
import { dealCards } from "../../../rules/deal.ts";
import type { SetUp } from "../../../table/wire/set-up.ts";
import type { Key } from "../../../text/text.ts";
import { GradeLine } from "../../coach/Grade.tsx";
import { facesOf } from "../../history/faces.ts";
import type practiceText from "../../platform/languages/en/practice.json";
import t from "../../platform/languages/texts/practice.ts";
import recap from "../../platform/languages/texts/recap.ts";
import { platformRandom } from "../../platform/random.ts";
import { href } from "../../platform/router.ts";
import { addProgress, progress } from "../../storage/progress.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Page } from "../../ui/Page.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { BadLink } from "../guided/BadLink.tsx";
import type { KeptHand } from "../guided/hand-store.ts";
import { useNamesAround } from "../guided/names.ts";
import { LookBackAt, PracticeGame } from "../guided/PracticeGame.tsx";
import { Versus } from "../guided/Versus.tsx";
import { gradeWaiting, keepForGrading, useGrading } from "../record/grading.ts";

/** The player, who is 0, begins below all five bots. */
const FIRST_SEATS = [1, 2, 3, 4, 5, 0];

export const courtName = (court: number): string => t(`career.court.${court}` as Key<typeof practiceText>);
export const courtHref = (court: number): string => href("practice", "career", String(court + 1));

/** Begins a climb at a court, unless one is under way there. */
function climbAt(court: number): Run {
  const underWay = runUnderWay(progress.peek(), court);
  if (underWay) return underWay;
  // Later than any climb so far, even one from a device whose clock was ahead.
  const id = String(
    runsOf(progress.peek()).reduce((id, run) => Math.max(id, Number(run.id) + 1), Date.now()),
  );
  const hand = { number: 1, seats: FIRST_SEATS, deal: dealCards(SEATS, platformRandom), moves: [] };
  addProgress({ runs: { [id]: { court, places: [], hand } } });
  return { id, court, places: [], hand };
}

/** `number` is the court's, plus 1. */
export function Career({ number }: { number: string }): JSX.Element {
  const court = COURTS.findIndex((_, index) => String(index + 1) === number);
  return court < 0 ? <BadLink fault="malformed" /> : <Court court={court} />;
}

function Court({ court }: { court: number }): JSX.Element {
  const [opened, setOpened] = useState(
    () => runUnderWay(progress.peek(), court) ?? latestWin(progress.peek(), court) ?? climbAt(court),
  );
  useGrading();
  const names = useNamesAround(0, SEATS);
  const run = runNow(progress.value, opened);
  const kept: KeptHand = {
    read: () => setUpOf(court, runNow(progress.value, opened).hand ?? opened.hand!, names),
    write({ players, deal, moves }) {
      const { id, ...before } = runNow(progress.peek(), opened);
      const seats = players.map((name) => names.indexOf(name));
      const at = Date.now();
      const after = climbAfter(before, { seats, deal, moves }, at);
      addProgress({ runs: { [id]: after } });
      if (after.places.length === before.places.length) return;
      keepForGrading({ at, own: seats.indexOf(0), deal: after.hand!.deal, moves });
      gradeWaiting();
    },
  };
  // A win that has just come about stays on the board until the player goes on.
  return isWon(opened) || run.hand === null ? (
    <CourtWon run={run} played={run.hand && kept.read()} onAgain={() => setOpened(climbAt(court))} />
  ) : (
    <Climb run={run} kept={kept} onResult={() => setOpened(run)} />
  );
}

function setUpOf(court: number, { seats, deal, moves }: NonNullable<Run["hand"]>, names: string[]): SetUp {
  const players = seats.map((seat) => names[seat]!);
  const own = seats.indexOf(0);
  const levels = seats.map((seat) => COURTS[court]!.bots.at(seat - 1)!);
  return { players, faces: facesOf(players, own), deal, moves, own, levels };
}

/** The hand under way. When it is over, its order of going out ranks the next. */
function Climb({ run, kept, onResult }: { run: Run; kept: KeptHand; onResult(): void }): JSX.Element {
  const { id, court, places } = run;
  const { number } = run.hand!;
  const { reign } = COURTS[court]!;
  const { won, streak } = climbIn({ reign }, places);
  const [lookingBack, setLookingBack] = useState(false);
  const played = kept.read();
  const grade = gradeOf(progress.value, idOfDeal(played.deal));
  function dealNext(finished: readonly number[]): void {
    const players = finished.map((player) => played.players[player]!);
    kept.write({ players, deal: dealCards(SEATS, platformRandom), moves: [] });
  }
  const aim = won
    ? t("career.won")
    : streak > 0
      ? t("career.hold", { count: reign - streak })
      : t(reign === 1 ? "career.goalOnce" : "career.goal", { number: reign });
  return (
    <>
      <PracticeGame
        kept={{ ...kept, id: `${id} ${number}` }}
        guide={(hand) => {
          const isOver = hand.phase === "over";
          const hasPlayed = hand.history.some(({ player }) => player === played.own);
          return {
            title: t("career.heading", { court: courtName(court), number }),
            advice: (isOver || !hasPlayed) && (
              <div class="advice practice-advice">
                <p role="status">
                  {(!grade || streak > 0) && aim}{" "}
                  {grade && <GradeLine places={givenAway(grade.mistakes)} players={SEATS} />}
                </p>
                {isOver && <Button onClick={() => setLookingBack(true)}>{recap("title")}</Button>}
              </div>
            ),
            next: won
              ? { label: t("play.result"), run: onResult }
              : isOver
                ? { label: t("career.next"), run: () => dealNext(hand.finished) }
                : undefined,
          };
        }}
      />
      <Dialog
        open={lookingBack}
        title={recap("title")}
        wide
        class="look-back"
        onClose={() => setLookingBack(false)}
      >
        <LookBackAt played={played} />
      </Dialog>
    </>
  );
}

interface CourtWonProps {
  run: Run;
  /** The hand that won it, while that is kept. */
  played: SetUp | null;
  onAgain(): void;
}

function CourtWon({ run: { court, places }, played, onAgain }: CourtWonProps): JSX.Element {
  const { hands, toThrone } = climbIn(COURTS[court]!, places);
  const next = CAREER[CAREER.indexOf(court) + 1];
  const expertHands = Math.round(COURTS[court]!.expertHands);
  return (
    <Page title={courtName(court)} back={href("practice")}>
      <Panel title={t("career.won")}>
        <Versus
          sides={[
            { who: t("versus.you"), role: "greater-dalmuti", figure: t("career.hands", { count: hands }) },
            {
              // Among experts, the figure was measured with none of them searching.
              who: t(COURTS[court]!.bots.includes("expert") ? "career.quickExpert" : "career.expert"),
              role: "greater-dalmuti",
              figure: t("career.hands", { count: expertHands }),
            },
          ]}
        />
        <p>
          {t("career.toThrone", { count: toThrone })} {t("career.moral")}
        </p>
        {next !== undefined ? (
          <Button variant="primary" href={courtHref(next)}>
            {t("career.onward", { court: courtName(next) })}
          </Button>
        ) : (
          <p>{t("career.last")}</p>
        )}
        <Button variant="quiet" onClick={onAgain}>
          {t("career.again")}
        </Button>
      </Panel>
      {played && (
        <Panel title={recap("title")}>
          <LookBackAt played={played} />
        </Panel>
      )}
    </Page>
  );
}
