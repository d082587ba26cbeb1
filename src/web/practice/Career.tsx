import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { COURTS, climbIn } from "../../practice/career.ts";
import { isOpen } from "../../practice/figures.ts";
import { latestRun, type Run, SEATS } from "../../practice/progress.ts";
import { type HandRecord, RECORD_FORMAT } from "../../records/record.ts";
import { dealCards } from "../../rules/deal.ts";
import type { Hand } from "../../rules/hand.ts";
import type { Move } from "../../rules/moves.ts";
import type { Key } from "../../text/text.ts";
import { platformRandom } from "../connection/random.ts";
import { useNamesAround } from "../guided/table-at.ts";
import { LookBack } from "../history/LookBack.tsx";
import practiceText from "../platform/languages/en/practice.json";
import recapText from "../platform/languages/en/recap.json";
import { textOf } from "../platform/languages/text.ts";
import { href } from "../platform/router.ts";
import { addPlayed, addProgress, progress } from "../progress/kept.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Loading } from "../ui/Loading.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";
import { BadLink } from "./BadLink.tsx";
import { KeptGame } from "./KeptGame.tsx";
import { Versus } from "./Versus.tsx";

const t = textOf(practiceText);
const recap = textOf(recapText);

/** The player, who is 0, begins below all five bots. */
const FIRST_SEATS = [1, 2, 3, 4, 5, 0];

export const courtName = (court: number): string => t(`career.court.${court}` as Key<typeof practiceText>);
export const courtHref = (court: number): string => href("practice", "career", String(court + 1));

function deal(id: string, { court, places }: Omit<Run, "hand">, seats: number[]): void {
  const hand = { number: places.length + 1, seats, deal: dealCards(SEATS, platformRandom), moves: [] };
  addProgress({ runs: { [id]: { court, places, hand } } });
}

function begin(court: number): void {
  // Later than any climb so far, even one from a device whose clock was ahead.
  const id = Object.keys(progress.peek().runs).reduce(
    (id, other) => Math.max(id, Number(other) + 1),
    Date.now(),
  );
  deal(String(id), { court, places: [] }, FIRST_SEATS);
}

/** `number` counts the courts from 1. */
export function Career({ number }: { number: string }): JSX.Element {
  const court = COURTS.findIndex((_, index) => String(index + 1) === number);
  const latest = latestRun(progress.value, court);
  const open = court >= 0 && isOpen(progress.value, court);
  useEffect(() => {
    if (open && !latest) begin(court);
  }, []);
  if (!open) return <BadLink fault={court < 0 ? "malformed" : "locked"} />;
  return latest ? <Climb key={latest[0]} id={latest[0]} run={latest[1]} /> : <Loading />;
}

function Climb({ id, run }: { id: string; run: Run }): JSX.Element {
  const { court, places } = run;
  const { bots, reign } = COURTS[court]!;
  const { won, streak } = climbIn({ reign }, places);
  const names = useNamesAround(0, SEATS);
  const [playing, setPlaying] = useState(!won);
  const [lookingBack, setLookingBack] = useState(false);
  if (!playing || run.hand === null) return <CourtWon run={run} />;

  const { hand: dealt } = run;
  const { number, seats, moves } = dealt;
  const own = seats.indexOf(0);
  const levels = seats.map((seat) => bots.at(seat - 1)!);
  const record: HandRecord = {
    format: RECORD_FORMAT,
    players: seats.map((seat) => names[seat]!),
    deal: dealt.deal,
    moves,
  };

  function keep(moves: Move[], { phase, finished }: Hand): void {
    const placed = phase === "over" ? [...places.slice(0, number - 1), finished.indexOf(own)] : places;
    addPlayed({ runs: { [id]: { court, places: placed, hand: { ...dealt, moves } } } });
  }

  const aim = won
    ? t("career.won")
    : streak > 0
      ? t("career.hold", { count: reign - streak })
      : t("career.goal", { count: reign });
  const nextAfter = ({ finished }: Hand): { label: string; run(): void } =>
    won
      ? { label: t("play.result"), run: () => setPlaying(false) }
      : {
          label: t("career.next"),
          run: () =>
            deal(
              id,
              run,
              finished.map((player) => seats[player]!),
            ),
        };
  return (
    <>
      <KeptGame
        key={`${number} ${dealt.deal}`}
        setup={{ ...record, own, levels }}
        onMoves={keep}
        guide={(hand) => {
          const isOver = hand.phase === "over";
          const hasPlayed = hand.history.some(({ player }) => player === own);
          return {
            title: t("career.heading", { court: courtName(court), number }),
            advice: (isOver || !hasPlayed) && (
              <div class="advice practice-advice">
                <p role="status">{aim}</p>
                {isOver && <Button onClick={() => setLookingBack(true)}>{recap("title")}</Button>}
              </div>
            ),
            next: isOver ? nextAfter(hand) : undefined,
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
        <LookBack record={record} own={own} levels={levels} />
      </Dialog>
    </>
  );
}

function CourtWon({ run: { court, places } }: { run: Run }): JSX.Element {
  const { hands, toThrone } = climbIn(COURTS[court]!, places);
  const expertHands = Math.round(COURTS[court]!.expertHands);
  return (
    <Page title={courtName(court)} back={href("practice")}>
      <Panel title={t("career.won")}>
        <Versus
          sides={[
            { who: t("versus.you"), role: "greater-dalmuti", figure: t("career.hands", { count: hands }) },
            {
              who: t("career.expert"),
              role: "greater-dalmuti",
              figure: t("career.hands", { count: expertHands }),
            },
          ]}
        />
        <p>
          {t("career.toThrone", { count: toThrone })} {t("career.moral")}
        </p>
        {court + 1 < COURTS.length ? (
          <Button variant="primary" href={courtHref(court + 1)}>
            {t("career.onward", { court: courtName(court + 1) })}
          </Button>
        ) : (
          <p>{t("career.last")}</p>
        )}
        <Button variant="quiet" onClick={() => begin(court)}>
          {t("career.again")}
        </Button>
      </Panel>
    </Page>
  );
}
