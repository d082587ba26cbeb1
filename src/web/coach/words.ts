import type { Advice } from "../../bots/coach/hint.ts";
import type { Reason } from "../../bots/coach/reasons.ts";
import { JESTER } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import t from "../platform/languages/texts/coach.ts";
import { listOf, wordCards } from "../platform/languages/words.ts";

/** What a reason may name. */
interface Facts {
  code: string;
  count?: number;
  kept?: readonly Card[];
  cards?: readonly Card[];
  cleared?: readonly Card[];
  line?: readonly Move[];
}

function valuesOf({ count, kept, cards, cleared }: Facts): Record<string, unknown> {
  const none = cleared?.map((number) => t(number === JESTER ? "noJester" : "noNumber", { number }));
  return {
    count,
    kept: kept && wordCards(kept),
    cards: cards && wordCards(cards),
    none: none && listOf(none),
  };
}

export const lineOf = ({ line }: Facts): readonly Move[] | undefined => line;

export function moveText(move: Move): string {
  if (move.type === "exchange")
    return move.partner === null ? t("move.keep") : t("move.exchange", { rank: move.partner + 1 });
  return t(`move.${move.type}`, "cards" in move ? { cards: wordCards(move.cards) } : {});
}

export function reasonText(reason: Reason, move: Move): string {
  return t(`reason.${reason.code}`, valuesOf({ ...move, ...reason }));
}

/** A move's reason, after what is proved of the move, unless the reason itself says that. */
export function adviceText({ move, reason, outcome }: Advice): string {
  const isTold = outcome === null || ["winsByForce", "bestChance", "goesOut"].includes(reason.code);
  return isTold ? reasonText(reason, move) : `${t(`outcome.${outcome}`)} ${reasonText(reason, move)}`;
}
