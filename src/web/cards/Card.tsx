import "./cards.css";
import type { CSSProperties, JSX } from "preact";
import { countsOf } from "../../rules/cards.ts";
import type { Card } from "../../rules/numbers.ts";
import { cardName, wordCards } from "../platform/languages/words.ts";
import { classes } from "../ui/classes.ts";
import { drawBack, drawFace } from "./art/faces.ts";
import { hung } from "./art/gallery.tsx";
import { rankColour } from "./colours.ts";

interface Styled {
  style?: CSSProperties;
}

export function cardPicture(rank: Card, variant: number): JSX.Element {
  return hung(`card-${rank}-${variant}`, () => drawFace(rank, variant));
}

/** A card's face, as wide as `--card-width`. It is decoration: name it in the text or control around it. */
export function CardFace({
  rank,
  variant = 0,
  style,
}: Styled & { rank: Card; variant?: number }): JSX.Element {
  const name = cardName(rank);
  return (
    <span class="card" style={style} aria-hidden="true">
      <svg viewBox="0 0 250 350" aria-hidden="true">
        {cardPicture(rank, variant)}
      </svg>
      <span class="card-name" style={{ color: rankColour(rank), "--letters": name.length }}>
        {name}
      </span>
    </span>
  );
}

export function CardBack(): JSX.Element {
  return (
    <span class="card">
      <svg viewBox="0 0 250 350" aria-hidden="true">
        {hung("back", drawBack)}
      </svg>
    </span>
  );
}

const MOST_EDGES = 4;

/** Several cards of one number as a pile. `label` takes the place of how many there are. */
export function CardStack({
  card,
  count,
  label,
}: {
  card: Card;
  count: number;
  label?: string;
}): JSX.Element {
  const edges = Math.min(count - 1, MOST_EDGES);
  return (
    <span class="card-stack">
      {Array.from({ length: edges }, (_, index) => (
        <i key={index} style={{ "--depth": edges - index }} />
      ))}
      <CardFace rank={card} />
      {(count > 1 || label) && <b data-count={label ?? `×${count}`} />}
    </span>
  );
}

interface CardSetProps extends Styled {
  cards: readonly Card[];
  /** More cards than this are piled by number, so that any amount can be read. */
  mostFanned?: number;
}

/** Cards fanned out, overlapping more when room is short, and named for screen readers. */
export function CardSet({ cards, mostFanned = 6, style }: CardSetProps): JSX.Element {
  const sorted = cards.toSorted((a, b) => a - b);
  const piled = cards.length > mostFanned;
  const shown = piled ? [...new Set(sorted)] : sorted;
  const counts = countsOf(cards);
  return (
    <span
      class={classes("card-set", piled ? "card-set-piled" : "card-set-fanned")}
      style={{ ...style, "--count": shown.length }}
      role="img"
      aria-label={wordCards(cards, "subject")}
    >
      {shown.map((card, index) =>
        piled ? (
          <CardStack key={card} card={card} count={counts[card]!} />
        ) : (
          <span key={index} style={{ "--index": index }}>
            <CardFace rank={card} variant={index - sorted.indexOf(card)} />
          </span>
        ),
      )}
    </span>
  );
}
