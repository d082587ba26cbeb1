import jesterHat from "virtual:game-icons/jester-hat";
import type { JSX } from "preact";
import { JESTER } from "../../../rules/cards.ts";
import type { Card } from "../../../rules/numbers.ts";

interface LargeCardProps {
  card: Card;
  count: number;
  /** Takes the place of how many there are. */
  label?: string;
}

/** The cards of one number, as a numeral and no picture. It is decoration: name it in the text or control around it. */
export function LargeCard({ card, count, label }: LargeCardProps): JSX.Element {
  return (
    <span class="large-card" aria-hidden="true">
      <b>
        {card === JESTER ? (
          <svg viewBox="0 0 512 512" aria-hidden="true">
            <path d={jesterHat} />
          </svg>
        ) : (
          card
        )}
      </b>
      <small>{label ?? (count > 1 && `×${count}`)}</small>
    </span>
  );
}
