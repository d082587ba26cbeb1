import { type Belief, haveTaxesMoved } from "../src/bots/network/belief.ts";
import { RANKS, taxClue } from "../src/bots/network/memory.ts";
import type { Sight } from "../src/bots/network/sight.ts";
import { JESTER } from "../src/rules/cards.ts";
import type { Hand } from "../src/rules/hand.ts";

/** Adds the slopes that would make the cards as they really lie more likely, to a belief inferred from this sight. */
export function rewardClues(gradient: Float32Array, belief: Belief, sight: Sight, hand: Hand): void {
  for (let index = 0; index < belief.count; index++) {
    const player = belief.opponents[index]!;
    const clues = sight.memory.clues[player]!.slice();
    if (haveTaxesMoved(sight)) clues.push(taxClue(sight.order, player, sight.rules));
    for (let rank = 1; rank <= JESTER; rank++) {
      const slope = hand.counts[player]![rank]! - belief.expected(index, rank);
      for (const clue of clues) gradient[clue * RANKS + rank]! += slope;
    }
  }
}
