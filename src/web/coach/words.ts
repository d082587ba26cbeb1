import type { Reason } from "../../bots/coach/reasons.ts";
import type { Move } from "../../rules/moves.ts";
import coachText from "../platform/languages/en/coach.json";
import { textOf } from "../platform/languages/text.ts";
import { wordCards } from "../platform/languages/words.ts";

const t = textOf(coachText);

export function moveText(move: Move): string {
  return t(`move.${move.type}`, "cards" in move ? { cards: wordCards(move.cards) } : {});
}

export function reasonText(reason: Reason, move: Move): string {
  return t(`reason.${reason.code}`, {
    count: "count" in reason ? reason.count : undefined,
    kept: "kept" in reason && wordCards(reason.kept),
    cards: "cards" in move && wordCards(move.cards),
  });
}
