import { JESTER } from "../rules/cards.ts";
import type { Move } from "../rules/moves.ts";
import type { Card } from "../rules/numbers.ts";
import type { View } from "../rules/view.ts";
import { easy } from "./easy.ts";

/** With no more cards than this, the end is in sight. */
const FEW_CARDS = 4;

/**
 * A beginner who tries to win. It plays as `easy` does, but leads to be rid of as many cards as it can, however good
 * they are. So it spends its good sets early, and is left with odd poor cards.
 */
export function gentle(view: View): Move {
  if (view.phase !== "play" || view.toBeat !== null) return easy(view);
  const appeal = (move: Move): number => ("cards" in move ? appealOf(move.cards, view.hand) : -Infinity);
  return view.legalMoves.reduce((best, move) => (appeal(move) > appeal(best) ? move : best));
}

function appealOf(lead: readonly Card[], hand: readonly Card[]): number {
  if (lead.length === hand.length) return Infinity;
  if (lead.includes(JESTER)) return -lead.length;
  // Of two sets of one size it likes the one that will win the round. Only lone cards does it think to save.
  const isEager = lead.length > 1 || hand.length <= FEW_CARDS;
  return lead.length * JESTER + (isEager ? JESTER - lead[0]! : lead[0]!);
}
