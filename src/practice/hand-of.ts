import type { HandRecord } from "../records/record.ts";
import type { Hand } from "../rules/hand.ts";
import { tidyMove } from "../rules/moves.ts";
import { applyMove, startHand } from "../rules/play.ts";

/** Where legal moves have led. The deal may be a short one. */
export function handOf({ deal, rules, moves }: Pick<HandRecord, "deal" | "rules" | "moves">): Hand {
  const hand = startHand(deal, rules);
  for (const move of moves) applyMove(hand, tidyMove(move));
  return hand;
}
