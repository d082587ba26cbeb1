import type { Move } from "../../rules/moves.ts";
import t from "../platform/languages/texts/coach.ts";
import { wordCards } from "../platform/languages/words.ts";

export function moveText(move: Move): string {
  if (move.type === "exchange")
    return move.partner === null ? t("move.keep") : t("move.exchange", { rank: move.partner + 1 });
  return t(`move.${move.type}`, "cards" in move ? { cards: wordCards(move.cards) } : {});
}
