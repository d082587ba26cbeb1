import type { JSX } from "preact";
import { setOf } from "../../bots/coach/counting.ts";
import { planOf } from "../../bots/coach/plan.ts";
import type { Card } from "../../rules/numbers.ts";
import type { View } from "../../rules/view.ts";
import { CardStack } from "../cards/Card.tsx";
import { wordCards } from "../platform/languages/words.ts";
import { marksOf } from "./marks.tsx";

interface PlannedHandProps {
  view: View;
  cards?: readonly Card[];
  label?: string;
}

/** The player's hand, or these cards of it, marked with its plan. */
export function PlannedHand({ view, cards = view.hand, label }: PlannedHandProps): JSX.Element {
  const marks = marksOf(planOf(view, cards).sets);
  return (
    <ul class="plan-hand plain-list" aria-label={label}>
      {[...new Set(cards)].map((card) => {
        const copies = setOf(cards, card);
        const mark = marks.get(card);
        return (
          <li key={card}>
            <CardStack card={card} count={copies.length} />
            {mark?.badge}
            <span class="visually-hidden">
              {wordCards(copies, "subject")}
              {mark && `: ${mark.words}`}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
