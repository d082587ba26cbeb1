import type { JSX } from "preact";
import type { Card } from "../../rules/numbers.ts";
import { CardSet } from "../cards/Card.tsx";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";

interface ExampleProps {
  cards: readonly Card[];
  caption: string;
  /** Marks the cards as a legal play, or as not one. */
  legal?: boolean;
}

export function Example({ cards, caption, legal }: ExampleProps): JSX.Element {
  return (
    <figure class={classes("rules-example", legal === true && "rules-yes", legal === false && "rules-no")}>
      <CardSet cards={cards} />
      <figcaption>
        {legal !== undefined && <Icon name={legal ? "check" : "close"} />} {caption}
      </figcaption>
    </figure>
  );
}
