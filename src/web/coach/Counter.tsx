import "./counter.css";
import type { JSX } from "preact";
import { unseenCards } from "../../bots/unseen.ts";
import { deckOf, JESTER } from "../../rules/cards.ts";
import type { View } from "../../rules/view.ts";
import { rankColour } from "../cards/colours.ts";
import t from "../platform/languages/texts/coach.ts";
import { cardName } from "../platform/languages/words.ts";
import { classes } from "../ui/classes.ts";

/** How many of each rank the others hold between them. */
export function Counter({ view }: { view: View }): JSX.Element {
  const unseen = unseenCards(view);
  return (
    <section class="counter" aria-label={t("unseen")} title={t("unseen")}>
      <dl>
        {[...new Set(deckOf(view.rules.highestRank))].map((rank) => (
          <div key={rank} class={classes(unseen[rank] === 0 && "counter-gone")}>
            <dt style={{ "--rank-colour": rankColour(rank) }}>
              {rank === JESTER ? cardName(rank)[0] : rank}
              <span class="visually-hidden"> {cardName(rank)}</span>
            </dt>
            <dd>×{unseen[rank]}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
