import "./own-hand.css";
import type { JSX } from "preact";
import { JESTER } from "../../../rules/cards.ts";
import { CardStack, cardPicture } from "../../cards/Card.tsx";
import type { Marks } from "../../coach/marks.tsx";
import t from "../../platform/languages/texts/game.ts";
import { cardName } from "../../platform/languages/words.ts";
import { largePrint } from "../../platform/preferences.ts";
import { classes } from "../../ui/classes.ts";
import { useFrameLater, usePainted } from "../../ui/frames.ts";
import { LargeCard } from "../large-print/lazy.ts";
import { isAsked } from "../turn/prompt.ts";
import { canUse, copiesOf } from "../turn/selection.ts";
import { isTaxNews, picksPartner, taxDue, taxTaken } from "../turn/tax.ts";
import type { Turn } from "../turn/turn.ts";

/** More numbers than this take a second row on a phone. */
const ONE_ROW = 5;

function rowsFor(stacks: number, large: boolean): number {
  if (large) return stacks > 8 ? 3 : stacks > 3 ? 2 : 1;
  return stacks > ONE_ROW ? 2 : 1;
}

/** One stack for each number held, so that forty cards fit as well as four. */
export function OwnHand({ turn, marks }: { turn: Turn; marks?: Marks }): JSX.Element {
  const { table, view, selection } = turn;
  const { cards, tax } = table.you;
  const large = largePrint.value;
  const Stack = large ? LargeCard : CardStack;
  const held = [...new Set(cards)];
  // One frame lays out the dock, the next draws the pictures that the page lacks, and the third shows them.
  const painted = usePainted();
  if (painted && !large) for (const card of held) cardPicture(card, 0);
  const numbers = useFrameLater(painted) ? held : [];
  const choosing =
    isAsked(table) && (table.stage === "play" || table.stage === "tax") && !picksPartner(table);
  // A card has room for one mark, and a hint's comes first.
  const received = tax && !marks && isTaxNews(table, 3) ? tax.received : [];
  const due = marks ? [] : taxDue(table);
  const leaving = isTaxNews(table, 1) ? taxTaken(table) : [];
  const rows = rowsFor(numbers.length, large);
  return (
    <section
      class="own-hand"
      aria-label={t("yourHand")}
      style={{
        "--rows": rows,
        "--columns": Math.ceil(numbers.length / rows),
        "--in-two-rows": Math.ceil(numbers.length / 2),
        "--stacks": numbers.length,
      }}
    >
      {numbers.map((card) => {
        const count = copiesOf(cards, card);
        const taken = copiesOf(selection, card);
        const usable = choosing && canUse(view!, card);
        const name = t(card === JESTER ? "stack.jesters" : "stack.rank", {
          rank: card,
          name: cardName(card),
          count,
        });
        const mark = marks?.get(card);
        const label = [name, taken > 0 && t("stack.selected", { number: taken }), mark?.words];
        return (
          <button
            key={card}
            type="button"
            class={classes(
              "stack-of-rank",
              choosing && !usable && !turn.automatic && "stack-dimmed",
              received.includes(card) && "stack-received",
              due.includes(card) && "stack-due",
              mark && "stack-marked",
            )}
            title={
              received.includes(card) ? t("stack.received") : due.includes(card) ? t("stack.due") : undefined
            }
            // In large print a shaky double tap would take one card fewer.
            data-repeats={!largePrint.value || turn.table.stage === "tax" || undefined}
            aria-label={label.filter(Boolean).join(", ")}
            aria-pressed={taken > 0}
            aria-disabled={!usable}
            onClick={() => turn.tap(card)}
          >
            <Stack
              card={card}
              count={count}
              label={taken > 0 && count > 1 ? `${taken}/${count}` : undefined}
            />
            {mark?.badge}
            {received.includes(card) && <mark>+{copiesOf(received, card)}</mark>}
            {due.includes(card) && <mark>−{copiesOf(due, card)}</mark>}
          </button>
        );
      })}
      {leaving.length > 0 && numbers.length > 0 && (
        <div class="tax-leaving" aria-hidden="true">
          {leaving.map((card, index) => (
            <Stack key={index} card={card} count={1} />
          ))}
        </div>
      )}
    </section>
  );
}
