import { setOf } from "../../bots/coach/counting.ts";
import type { Reason } from "../../bots/coach/reason.ts";
import { JESTER } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import type { View } from "../../rules/view.ts";
import t from "../platform/languages/texts/hint.ts";
import { listOf, wordCards } from "../platform/languages/words.ts";
import { moveText } from "./words.ts";

/** "7, 10s and 12s", to follow "your". */
export function numbersText(cards: readonly Card[]): string {
  return listOf(
    [...new Set(cards)].map((number) =>
      t(number === JESTER ? "jesters" : "number", { number, count: setOf(cards, number).length }),
    ),
  );
}

/** Two sentences: what the plan says, and the move that follows from it. */
export function reasonText(reason: Reason, move: Move, { toBeat }: View): string {
  const { code, own, kept, next, count, usual } = reason;
  return t(`reason.${code}`, {
    count: count ?? own?.length,
    own: own && numbersText(own),
    kept: kept && numbersText(kept),
    next: next && wordCards(next),
    cards: "cards" in move && wordCards(move.cards),
    toBeat: toBeat && wordCards(toBeat.cards),
    move: moveText(move),
    usual: usual && moveText(usual),
  });
}
