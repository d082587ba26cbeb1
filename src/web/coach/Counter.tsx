import "./counter.css";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { unseenCards } from "../../bots/unseen.ts";
import { deckOf, JESTER } from "../../rules/cards.ts";
import type { View } from "../../rules/view.ts";
import { rankColour } from "../cards/colours.ts";
import coachText from "../platform/languages/en/coach.json";
import { useText } from "../platform/languages/text.ts";
import { cardName } from "../platform/languages/words.ts";
import { classes } from "../ui/classes.ts";
import { counterOn } from "./options.ts";

/** How many of each rank the others hold between them, if this device counts. Mount it only where hints are on. */
export function Counter({ view, on = counterOn }: { view: View; on?: Signal<boolean> }): JSX.Element | null {
  const t = useText(coachText);
  if (!on.value) return null;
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
