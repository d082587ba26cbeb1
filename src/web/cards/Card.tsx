import { drawnOnce } from "./art/drawn-once.ts";
import "./cards.css";
import type { CSSProperties, JSX } from "preact";
import type { Card } from "../../rules/numbers.ts";
import { cardName, wordCards } from "../platform/languages/words.ts";
import { classes } from "../ui/classes.ts";
import { drawBack, drawFace } from "./art/faces.tsx";
import { rankColour } from "./colours.ts";

interface Styled {
  class?: string;
  style?: CSSProperties;
}

/** A card's face, as wide as `--card-width`. It is decoration: name it in the text or control around it. */
export function CardFace({
  rank,
  variant = 0,
  ...rest
}: Styled & { rank: Card; variant?: number }): JSX.Element {
  return (
    <svg class={classes("card", rest.class)} style={rest.style} viewBox="0 0 250 350" aria-hidden="true">
      {drawnOnce(`${rank}/${variant}`, () => drawFace(rank, variant))}
      <text class="card-name" x="125" y="333" fill={rankColour(rank)}>
        {cardName(rank)}
      </text>
    </svg>
  );
}

export function CardBack(props: Styled): JSX.Element {
  return (
    <svg class={classes("card", props.class)} style={props.style} viewBox="0 0 250 350" aria-hidden="true">
      {drawnOnce("back", drawBack)}
    </svg>
  );
}

/** Cards fanned out, overlapping more when room is short, and named for screen readers. */
export function CardSet({ cards, ...rest }: Styled & { cards: readonly Card[] }): JSX.Element {
  const sorted = cards.toSorted((a, b) => a - b);
  return (
    <span
      class={classes("card-set", rest.class)}
      style={{ ...rest.style, "--count": cards.length }}
      role="img"
      aria-label={wordCards(cards, "subject")}
    >
      {sorted.map((rank, index) => (
        <span key={index} style={{ "--index": index }}>
          <CardFace rank={rank} variant={index - sorted.indexOf(rank)} />
        </span>
      ))}
    </span>
  );
}
