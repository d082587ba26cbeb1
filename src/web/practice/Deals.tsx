import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Challenge, decodeChallenge, encodeChallenge } from "../../practice/challenge.ts";
import { dailyDeal, dayOf } from "../../practice/daily.ts";
import { endOf } from "../../records/steps.ts";
import type { Rank } from "../../rules/numbers.ts";
import { roleAt } from "../../rules/roles.ts";
import type { SetUp } from "../../table/wire/set-up.ts";
import { useLinkTo } from "../connection/address.ts";
import { language } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/practice.ts";
import recap from "../platform/languages/texts/recap.ts";
import shell from "../platform/languages/texts/shell.ts";
import { href, navigate } from "../platform/router.ts";
import { useWorker } from "../platform/worker.ts";
import { addPlayed, progress } from "../storage/progress.ts";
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
import { type Side, Versus } from "./guided/Versus.tsx";

/** It is already tomorrow for a friend further east. */
const TIME_ZONES_MS = 26 * 3_600_000;

const startWorker = (): Worker =>
  new Worker(new URL("./expert.worker.ts", import.meta.url), { type: "module" });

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
      addPlayed({
        dailies: { [day]: { moves, place, finishedAt: place === null ? undefined : Date.now() } },
      });
    },
  };
  const date = new Date(`${day}T12:00`).toLocaleDateString(language.value, { dateStyle: "long" });
  const link = useLinkTo(href("practice", "daily", day));

  function copy(place: Rank, verdict: string | null): void {
    const squares = challenge.deal
      .map((_, rank) => (rank !== place ? "⬜" : rank === 0 ? "👑" : "🟨"))
      .join("");
    const result = `${squares} ${t("place", { place: place + 1, players: challenge.deal.length })}`;
    copyText([`Dalmuti · ${date}`, result, verdict, link].filter(Boolean).join("\n"));
  }

  return (
    <ChallengeTable
      title={t("daily.title")}
      date={date}
      challenge={challenge}
      kept={kept}
      place={progress.value.dailies[day]?.place ?? null}
    >
      {(place, verdict) => (
        <>
          <Button variant="primary" icon="copy" onClick={() => copy(place, verdict)}>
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
  return challenge ? <SharedTable challenge={challenge} /> : <BadLink fault="malformed" />;
}

function SharedTable({ challenge }: { challenge: Challenge }): JSX.Element {
  const attempt = useAttempt(nameOfDeal(challenge), useStart(challenge), { lasting: true });
  return (
    <ChallengeTable
      key={attempt.id}
      title={t("deal.title")}
      challenge={challenge}
      kept={attempt}
      place={placeIn(attempt.read())}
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
  /** What can be done once it is over. */
  children(place: Rank, verdict: string | null): ComponentChildren;
}

/** One deal, and then how it went beside the expert's play of the same seat. */
function ChallengeTable({ title, date, challenge, kept, place, children }: ChallengeProps): JSX.Element {
  const played = kept.read();
  const { deal, moves } = played;
  // A hand that has just ended stays on the board until the player goes on.
  const [atBoard, setAtBoard] = useState(place === null);
  const playing = place === null || (atBoard && moves.length > 0);
  const { report: expert, failed } = useWorker<Rank>(startWorker, playing ? null : challenge);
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
  const side = (who: string, place: Rank | null): Side =>
    place === null
      ? { who, figure: "…" }
      : {
          who,
          // Under the throne's fall a place doesn't tell the rank.
          role: challenge.rules.thronesFall ? undefined : roleAt(place, deal.length),
          figure: t("place", { place: place + 1, players: deal.length }),
        };
  const verdict =
    expert === null ? null : t(`versus.${place < expert ? "ahead" : place > expert ? "behind" : "level"}`);
  return (
    <Page title={title} back={href("practice")}>
      <Panel title={date}>
        <Versus sides={[side(t("versus.you"), place), side(t("versus.expert"), expert)]} />
        <p role="status" class="practice-verdict">
          {verdict}
        </p>
        {failed && <Notice tone="error">{shell("loadFailed")}</Notice>}
        {children(place, verdict)}
      </Panel>
      {moves.length > 0 && (
        <Panel title={recap("title")}>
          <LookBackAt played={played} />
        </Panel>
      )}
    </Page>
  );
}
