import "./advice.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { breachOf } from "../../bots/coach/breach.ts";
import { type Advice, hint } from "../../bots/coach/hint.ts";
import { type PlannedSet, planAfter, planOf, playedSet } from "../../bots/coach/plan.ts";
import { reasonFor } from "../../bots/coach/reasons.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import coach from "../platform/languages/texts/coach.ts";
import common from "../platform/languages/texts/common.ts";
import t from "../platform/languages/texts/hint.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Line } from "./Line.tsx";
import { Legend, leadsText, type Marks, marksOf } from "./marks.tsx";
import { principleName } from "./principle-words.ts";
import { reasonText } from "./reason-text.ts";
import { moveText } from "./words.ts";

interface HintProps {
  view: View;
  /** The marks are for the player's own cards. */
  onChoose(move: Move, marks: Marks): void;
  onClose(): void;
}

/** The coach's plan and move, and then each other move in turn. It starts afresh if the position changes. */
export function Hint(props: HintProps): JSX.Element {
  return <HintHere key={JSON.stringify(props.view)} {...props} />;
}

/** The hand as the move sorts it: what goes now, and then what stays. */
function setsWith(view: View, move: Move): PlannedSet[] {
  const kept = planAfter(view, move).sets;
  if (move.type === "play") return [playedSet(view, move.cards), ...kept];
  return move.type === "tax" ? [...planOf(view, move.cards).sets, ...kept] : kept;
}

function otherText(view: View, advice: readonly Advice[], index: number): string {
  const { move, outcome } = advice[index]!;
  const choice = t("other", { move: moveText(move), number: index + 1, of: advice.length });
  // Where every move loses, that tells none from another.
  if (outcome && advice[0]!.outcome !== "loses") return `${choice} ${t(`outcome.${outcome}`)}`;
  const breach = breachOf(view, move, advice[0]!.move);
  return breach ? `${choice} ${t("against", { principle: principleName(breach.principle) })}` : choice;
}

function HintHere({ view, onChoose, onClose }: HintProps): JSX.Element {
  const advice = useMemo(() => hint(view), []);
  const reason = useMemo(() => reasonFor(view, advice[0]!), []);
  const [shown, setShown] = useState<number | null>(null);
  const [lineOpen, setLineOpen] = useState(false);
  const show = (index: number): void => {
    setShown(index);
    const { move } = advice[index]!;
    onChoose(move, marksOf(setsWith(view, move)));
  };
  // A live region is read out only if it changes after it appears.
  useEffect(() => show(0), []);
  const { move, line } = advice[shown ?? 0]!;
  return (
    <aside class="advice advice-hint" aria-label={coach("title")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long advice must scroll by keyboard */}
      <div class="advice-text" tabIndex={0}>
        <span role="status">
          {shown !== null && (shown === 0 ? reasonText(reason, move, view) : otherText(view, advice, shown))}
        </span>{" "}
        {line && line.length > 1 && (
          <button type="button" class="advice-link" onClick={() => setLineOpen(true)}>
            {coach("line.show")}
          </button>
        )}
      </div>
      <p class="advice-plan">
        <Legend sets={setsWith(view, move)} />
        <b aria-live="polite">{shown !== null && leadsText(planAfter(view, move))}</b>
      </p>
      <Button
        variant="quiet"
        class="advice-next"
        data-repeats
        aria-label={t("next")}
        onClick={() => show((shown! + 1) % advice.length)}
      >
        {t("orElse")}
      </Button>
      <IconButton icon="close" label={common("close")} onClick={onClose} />
      {line && (
        <Dialog open={lineOpen} title={coach("line.title")} onClose={() => setLineOpen(false)}>
          <Line moves={line} />
        </Dialog>
      )}
    </aside>
  );
}
