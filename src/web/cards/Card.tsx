import "./cards.css";
import type { CSSProperties, JSX } from "preact";
import { type Card, JESTER } from "../../rules/cards.ts";
import { cardName, wordCards } from "../languages/words.ts";
import { classes } from "../ui/classes.ts";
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
    <svg
      class={classes("card", rest.class)}
      style={rest.style}
      viewBox="0 0 250 350"
      aria-hidden="true"
      data-variant={variant}
    >
      <rect width="250" height="350" fill="#fbf3df" />
      <rect x="12" y="110" width="226" height="228" fill={rankColour(rank)} />
      <text x="14" y="92" font-size="112" font-weight="800" fill={rankColour(rank)}>
        {rank === JESTER ? "J" : rank}
      </text>
      <text x="125" y="320" font-size="30" text-anchor="middle" fill="#fbf3df">
        {cardName(rank)}
      </text>
    </svg>
  );
}

export function CardBack(props: Styled): JSX.Element {
  return (
    <svg class={classes("card", props.class)} style={props.style} viewBox="0 0 250 350" aria-hidden="true">
      <rect width="250" height="350" fill="#fbf3df" />
      <rect x="12" y="12" width="226" height="326" fill="#24468c" />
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
