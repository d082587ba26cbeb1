import { type Counts, countsOf } from "../rules/cards.ts";
import { copyHand, type Hand } from "../rules/hand.ts";
import type { Move } from "../rules/moves.ts";
import type { Player } from "../rules/numbers.ts";
import { applyMove } from "../rules/play.ts";
import type { View } from "../rules/view.ts";

type Counted = Pick<Hand, "cardCounts">;

export const playersLeft = ({ cardCounts }: Counted): Player[] =>
  [...cardCounts.keys()].filter((player) => cardCounts[player]! > 0);

export const cardsLeft = ({ cardCounts }: Counted): number => cardCounts.reduce((sum, cards) => sum + cards);

/** The position after a legal move. The hand itself stays as it is. */
export function after(hand: Hand, move: Move): Hand {
  const next = copyHand(hand);
  applyMove(next, move);
  return next;
}

export function keptAfter({ hand }: View, move: Move): Counts {
  const kept = countsOf(hand);
  if ("cards" in move) for (const card of move.cards) kept[card]!--;
  return kept;
}
