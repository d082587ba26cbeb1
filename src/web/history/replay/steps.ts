import type { HandRecord } from "../../../records/record.ts";
import { copyHand, type Hand } from "../../../rules/hand.ts";
import { type Move, tidyMove } from "../../../rules/moves.ts";
import { applyMove, startHand } from "../../../rules/play.ts";

export interface Step {
  /** Null at the deal. */
  move: Move | null;
  hand: Hand;
}

/** A legal record's hand at the deal, and after each move. */
export function stepsOf({ deal, rules, moves }: HandRecord): Step[] {
  const hand = startHand(deal, rules);
  const steps: Step[] = [{ move: null, hand: copyHand(hand) }];
  for (const move of moves) {
    applyMove(hand, tidyMove(move));
    steps.push({ move, hand: copyHand(hand) });
  }
  return steps;
}
