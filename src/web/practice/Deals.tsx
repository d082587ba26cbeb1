import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Challenge, decodeChallenge, encodeChallenge } from "../../practice/challenge.ts";
import { dailyDeal, dayOf } from "../../practice/daily.ts";
import { handOf } from "../../practice/hand-of.ts";
import { RECORD_FORMAT } from "../../records/record.ts";
import type { Move } from "../../rules/moves.ts";
import type { Rank } from "../../rules/numbers.ts";
import { roleAt } from "../../rules/roles.ts";
import { useNamesAround } from "../guided/table-at.ts";
import { LookBack, linkTo } from "../history/LookBack.tsx";
import practiceText from "../platform/languages/en/practice.json";
import recapText from "../platform/languages/en/recap.json";
import shellText from "../platform/languages/en/shell.json";
import { language, textOf } from "../platform/languages/text.ts";
import { href } from "../platform/router.ts";
import { persisted } from "../platform/storage.ts";
import { useWorker } from "../platform/worker.ts";
import { addPlayed, progress } from "../progress/kept.ts";
import { Button } from "../ui/Button.tsx";
import { copyText } from "../ui/fields/LinkField.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";
import { BadLink } from "./BadLink.tsx";
import { KeptGame } from "./KeptGame.tsx";
import { type Side, Versus } from "./Versus.tsx";

const t = textOf(practiceText);

/** It is already tomorrow for a friend further east. */
const TIME_ZONES_MS = 26 * 3_600_000;

const startWorker = (): Worker =>
  new Worker(new URL("./expert.worker.ts", import.meta.url), { type: "module" });

/** The deal last opened from a link. It is no part of anyone's progress. */
const shared = persisted("shared-deal");

export function DailyDeal({ day: asked }: { day?: string }): JSX.Element {
  const [day] = useState(asked ?? dayOf(new Date()));
  const challenge = useMemo(() => dailyDeal(day), []);
  if (challenge === null) return <BadLink fault="malformed" />;
  if (day > dayOf(new Date(Date.now() + TIME_ZONES_MS))) return <BadLink fault="future" />;
  const { moves = [], place = null } = progress.value.dailies[day] ?? {};
  const date = new Date(`${day}T12:00`).toLocaleDateString(language.value, { dateStyle: "long" });

  function copy(place: Rank, verdict: string | null): void {
    const squares = challenge!.deal
      .map((_, rank) => (rank !== place ? "⬜" : rank === 0 ? "👑" : "🟨"))
      .join("");
    const result = `${squares} ${t("place", { place: place + 1, players: challenge!.deal.length })}`;
    copyText(
      [`Dalmuti · ${date}`, result, verdict, linkTo(href("practice", "daily", day))]
        .filter(Boolean)
        .join("\n"),
    );
  }

  return (
    <ChallengeTable
      title={t("daily.title")}
      date={date}
      challenge={challenge}
      moves={moves}
      place={place}
      onMoves={(moves, place) => addPlayed({ dailies: { [day]: { moves, place } } })}
    >
      {(place, verdict) => (
        <>
          <Button variant="primary" icon="copy" onClick={() => copy(place, verdict)}>
            {t("daily.copy")}
          </Button>
          <Button
            variant="quiet"
            href={href("practice", "deal", encodeChallenge(challenge))}
            onClick={() => (shared.value = null)}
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
  const [tries, setTries] = useState(0);
  if (challenge === null) return <BadLink fault="malformed" />;
  const moves = shared.value?.code === code ? shared.value.moves : [];

  function again(): void {
    shared.value = null;
    setTries(tries + 1);
  }

  return (
    <ChallengeTable
      key={tries}
      title={t("deal.title")}
      challenge={challenge}
      moves={moves}
      place={placeIn(challenge, moves)}
      onMoves={(moves) => (shared.value = { code, moves })}
    >
      {() => (
        <Button variant="primary" onClick={again}>
          {t("deal.again")}
        </Button>
      )}
    </ChallengeTable>
  );
}

/** Null until the hand is over. */
function placeIn({ deal, rules, seat }: Challenge, moves: Move[]): Rank | null {
  const { phase, finished } = handOf({ deal, rules, moves });
  return phase === "over" ? finished.indexOf(seat) : null;
}

interface ChallengeProps {
  title: string;
  date?: string;
  challenge: Challenge;
  moves: Move[];
  place: Rank | null;
  onMoves(moves: Move[], place: Rank | null): void;
  /** What can be done once it is over. */
  children(place: Rank, verdict: string | null): ComponentChildren;
}

/** One deal, and then how it went beside the expert's play of the same seat. */
function ChallengeTable({
  title,
  date,
  challenge,
  moves,
  place,
  onMoves,
  children,
}: ChallengeProps): JSX.Element {
  const { deal, rules, seat: own, level } = challenge;
  const players = useNamesAround(own, deal.length);
  const levels = deal.map(() => level);
  const [playing, setPlaying] = useState(place === null);
  const { report: expert, failed } = useWorker<Rank>(startWorker, playing ? null : challenge);
  if (playing || place === null) {
    return (
      <KeptGame
        setup={{ players, deal, rules, moves, own, levels }}
        onMoves={(moves) => onMoves(moves, placeIn(challenge, moves))}
        guide={({ phase }) => ({
          title,
          advice: null,
          next: phase === "over" ? { label: t("play.result"), run: () => setPlaying(false) } : undefined,
        })}
      />
    );
  }
  const side = (who: string, place: Rank | null): Side =>
    place === null
      ? { who, figure: "…" }
      : {
          who,
          role: roleAt(place, deal.length),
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
        {failed && <Notice tone="error">{textOf(shellText)("loadFailed")}</Notice>}
        {children(place, verdict)}
      </Panel>
      {moves.length > 0 && (
        <Panel title={textOf(recapText)("title")}>
          <LookBack
            record={{ format: RECORD_FORMAT, rules, players, deal, moves }}
            own={own}
            levels={levels}
          />
        </Panel>
      )}
    </Page>
  );
}
