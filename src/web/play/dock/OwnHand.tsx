import "./own-hand.css";
import type { ComponentChildren, JSX } from "preact";
import { JESTER } from "../../../rules/cards.ts";
import { roleAt } from "../../../rules/roles.ts";
import { CardStack, cardPicture } from "../../cards/Card.tsx";
import t from "../../platform/languages/texts/game.ts";
import { cardName, roleName } from "../../platform/languages/words.ts";
import { classes } from "../../ui/classes.ts";
import { useFrameLater, usePainted } from "../../ui/frames.ts";
import { addressed, isAsked } from "../turn/prompt.ts";
import { canUse, copiesOf } from "../turn/selection.ts";
import type { Turn } from "../turn/turn.ts";
import { isTaxNews } from "./Status.tsx";

/** More numbers than this take a second row on a phone. */
const ONE_ROW = 5;

interface OwnHandProps {
  turn: Turn;
  unranked: boolean | undefined;
  /** They follow the last card. */
  children: ComponentChildren;
}

/** One stack for each number held, so that forty cards fit as well as four. */
export function OwnHand({ turn, unranked, children }: OwnHandProps): JSX.Element {
  const { table, view, selection } = turn;
  const { cards, tax, player } = table.you;
  const held = [...new Set(cards)];
  // One frame lays out the dock, the next draws the pictures that the page lacks, and the third shows them.
  const painted = usePainted();
  if (painted) for (const card of held) cardPicture(card, 0);
  const numbers = useFrameLater(painted) ? held : [];
  const place = table.hand.finished.indexOf(player!);
  const choosing = isAsked(table) && (table.stage === "play" || table.stage === "tax");
  const received = tax && isTaxNews(table) ? tax.received : [];
  const rows = numbers.length > ONE_ROW ? 2 : 1;
  return (
    <section
      class="own-hand"
      aria-label={t("yourHand")}
      style={{
        "--rows": rows,
        "--columns": Math.ceil(numbers.length / rows),
        "--stacks": numbers.length,
      }}
    >
      {place >= 0 && !unranked && (
        <div class="own-hand-out">
          {addressed(table, "out")}
          <b>{roleName(roleAt(place, table.hand.seats.length))}</b>
          {children}
        </div>
      )}
      {numbers.map((card) => {
        const count = copiesOf(cards, card);
        const taken = copiesOf(selection, card);
        const usable = choosing && canUse(view!, card);
        const name = t(card === JESTER ? "stack.jesters" : "stack.rank", {
          rank: card,
          name: cardName(card),
          count,
        });
        return (
          <button
            key={card}
            type="button"
            class={classes(
              "stack-of-rank",
              choosing && !usable && !turn.automatic && "stack-dimmed",
              received.includes(card) && "stack-received",
            )}
            title={received.includes(card) ? t("stack.received") : undefined}
            data-repeats
            aria-label={taken > 0 ? `${name}, ${t("stack.selected", { number: taken })}` : name}
            aria-pressed={taken > 0}
            aria-disabled={!usable}
            onClick={() => turn.tap(card)}
          >
            <CardStack
              card={card}
              count={count}
              label={taken > 0 && count > 1 ? `${taken}/${count}` : undefined}
            />
            {received.includes(card) && <mark>+{copiesOf(received, card)}</mark>}
          </button>
        );
      })}
    </section>
  );
}
