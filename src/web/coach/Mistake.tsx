import "./review.css";
import type { JSX } from "preact";
import { planAfter, winsNow } from "../../bots/coach/plan.ts";
import type { Better, Decision } from "../../bots/coach/review.ts";
import { keptAfter } from "../../bots/position.ts";
import { cardsOf } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import t from "../platform/languages/texts/coach.ts";
import { placesText } from "./Grade.tsx";
import { Lesson } from "./Judgement.tsx";
import { Line } from "./Line.tsx";
import { Legend, leadsText } from "./marks.tsx";
import { PlannedHand } from "./PlannedHand.tsx";
import { moveText } from "./words.ts";

interface MistakeProps extends Decision {
  better: Better;
  /** Whose mistake it was, unless the reader's. */
  name?: string;
}

/** A mistake's principle, and side by side what follows from the move played and from the better one. */
export function Mistake({ view, played, better, name }: MistakeProps): JSX.Element {
  const { move, place, places, certain, line } = better;
  const placeText = (more: number): string | null => {
    if (place === null) return null;
    // Rounded first, so that the two places differ by just the cost that is shown.
    const at = Math.min(view.order.length, Math.round(place * 10) / 10 + more);
    return certain ? t("review.surePlace", { place: at }) : t("review.place", { place: placesText(at) });
  };
  return (
    <>
      <Lesson better={better} />
      <div class="review-ways">
        <Way kind="worse" view={view} move={played} place={placeText(places)} />
        <Way kind="better" view={view} move={move} place={placeText(0)} />
      </div>
      <Legend sets={[played, move].flatMap((one) => planAfter(view, one).sets)} />
      {line && line.length > 1 && (
        <details>
          <summary>{t("line.title")}</summary>
          <Line moves={line} name={name} />
        </details>
      )}
    </>
  );
}

interface WayProps {
  kind: "worse" | "better";
  view: View;
  move: Move;
  place: string | null;
}

function outlookText(view: View, move: Move): string {
  const plan = planAfter(view, move);
  return plan.leads > 0 && winsNow(view, move)
    ? t("review.winsLead", { count: plan.leads })
    : `${leadsText(plan)}.`;
}

function Way({ kind, view, move, place }: WayProps): JSX.Element {
  return (
    <div class={`review-way review-${kind}`}>
      <b>{t(`review.${kind}`, { move: moveText(move) })}</b>
      <PlannedHand view={view} cards={cardsOf(keptAfter(view, move))} label={t("review.left")} />
      <p class="small">
        {outlookText(view, move)}
        <br />
        <b>{place}</b>
      </p>
    </div>
  );
}
