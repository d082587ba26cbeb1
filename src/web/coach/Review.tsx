import "./review.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { givenAway } from "../../bots/coach/grade.ts";
import { decisionsOf, isMistake, mistakesIn, type Verdict } from "../../bots/coach/review.ts";
import type { HandRecord } from "../../records/record.ts";
import type { Player } from "../../rules/numbers.ts";
import t from "../platform/languages/texts/coach.ts";
import shell from "../platform/languages/texts/shell.ts";
import { isolated, wordCards } from "../platform/languages/words.ts";
import { keepThrownEndings } from "../storage/own-puzzles.ts";
import { Notice } from "../ui/Notice.tsx";
import { GradeLine, placesText } from "./Grade.tsx";
import { Judgement, useVerdicts } from "./Judgement.tsx";
import { Mistake } from "./Mistake.tsx";
import { PlannedHand } from "./PlannedHand.tsx";
import { moveText } from "./words.ts";

interface ReviewProps {
  record: HandRecord;
  player: Player;
  /** They are this device's player, so the wins that they threw away become its puzzles. */
  isOwn: boolean;
  /** What can be done with the choice that is this move of the record. */
  actions(index: number): ComponentChildren;
}

/** One player's choices in a hand, judged by what they could see at the time. Key it by both. */
export function Review({ record, player, isOwn, actions }: ReviewProps): JSX.Element {
  const decisions = useMemo(() => decisionsOf(record, player), []);
  const { report, failed } = useVerdicts(decisions);
  const [puzzles, setPuzzles] = useState<number[]>([]);
  useEffect(() => setPuzzles(isOwn ? keepThrownEndings(record, player) : []), []);
  const verdicts = report ?? [];
  if (failed) return <Notice tone="error">{shell("loadFailed")}</Notice>;
  if (decisions.length === 0) return <p>{t("review.noChoices")}</p>;

  const done = verdicts.length === decisions.length;
  const costliest = verdicts
    .filter(isMistake)
    .sort(({ better: a }, { better: b }) => Number(b!.certain) - Number(a!.certain) || b!.places - a!.places);
  const name = isOwn ? undefined : record.players[player];
  const choice = (verdict: Verdict): JSX.Element => (
    <Choice key={verdict.index} verdict={verdict} number={verdicts.indexOf(verdict) + 1} name={name}>
      {puzzles.includes(verdict.index) && <p class="soft small">{t("review.keptPuzzle")}</p>}
      <div class="row">{actions(verdict.index)}</div>
    </Choice>
  );
  return (
    <div class="review">
      <p role="status">
        {done ? (
          <GradeLine places={givenAway(mistakesIn(verdicts))} players={record.players.length} />
        ) : (
          t("review.working")
        )}
      </p>
      {done ? (
        <>
          {costliest.map(choice)}
          <Folded summary={t("review.all")}>{verdicts.map(choice)}</Folded>
          <p class="soft small">{t("review.method")}</p>
        </>
      ) : (
        <progress aria-label={t("review.working")} max={decisions.length} value={verdicts.length} />
      )}
    </div>
  );
}

/** Its content is drawn only while it is open. */
function Folded({ summary, children }: { summary: string; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children}
    </details>
  );
}

interface ChoiceProps {
  verdict: Verdict;
  number: number;
  /** Whose choice it was, unless the reader's. */
  name: string | undefined;
  children: ComponentChildren;
}

function Choice({ verdict, number, name, children }: ChoiceProps): JSX.Element {
  const { view, played, better } = verdict;
  const mistake = isMistake(verdict) && better;
  const facing = view.toBeat ? "following" : view.phase;
  return (
    <section class="review-choice">
      <h3>
        {t(`review.at.${facing}`, { number, cards: view.toBeat && wordCards(view.toBeat.cards) })}{" "}
        {mistake && <span class="review-cost">{t("review.cost", { cost: placesText(mistake.places) })}</span>}
      </h3>
      {mistake ? (
        <Mistake {...verdict} better={mistake} name={name} />
      ) : (
        <>
          <PlannedHand view={view} />
          <p>
            {t(name ? "review.playedBy" : "review.played", {
              name: name && isolated(name),
              move: moveText(played),
            })}{" "}
            <Judgement verdict={verdict} />
          </p>
        </>
      )}
      {children}
    </section>
  );
}
