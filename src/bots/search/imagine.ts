import { type Counts, cardsOf, countsOf, JESTER, noCounts } from "../../rules/cards.ts";
import type { Hand } from "../../rules/hand.ts";
import { callOf } from "../../rules/moves.ts";
import { applyMove, startHand } from "../../rules/play.ts";
import type { Random } from "../../rules/random.ts";
import { taxPairs } from "../../rules/roles.ts";
import type { View } from "../../rules/view.ts";
import { handInPlay } from "../knowledge.ts";
import type { Whereabouts } from "../network/belief.ts";
import { RANKS } from "../network/memory.ts";
import { prospectsOf } from "../network/trained-clues.ts";

/** Returns a function that deals the unseen cards in a way that fits the view, and the play so far. */
export function imagining(view: View, random: Random): () => Hand {
  const belief = prospectsOf(view).copy();
  return () => {
    const counts = view.order.map(noCounts);
    counts[view.me] = countsOf(view.hand);
    dealUnseen(belief, counts, random);
    return view.phase === "play" ? handInPlay(view, counts) : handAtOpening(view, counts, random);
  };
}

function dealUnseen(belief: Whereabouts, counts: Counts[], random: Random): void {
  const { opponents, count, known, loose, room, share } = belief;
  const left = room.slice(0, count);
  const chances = new Float64Array(count);
  for (let rank = 1; rank <= JESTER; rank++) {
    for (let index = 0; index < count; index++)
      counts[opponents[index]!]![rank] = known[index * RANKS + rank]!;
    for (let card = 0; card < loose[rank]!; card++) {
      let total = 0;
      for (let index = 0; index < count; index++) {
        if (left[index]! > 0) total += ((share[index * RANKS + rank]! + 1e-12) * left[index]!) / room[index]!;
        chances[index] = total;
      }
      const drawn = random() * total;
      const index = chances.findIndex((upTo) => drawn < upTo);
      left[index]!--;
      counts[opponents[index]!]![rank]!++;
    }
  }
}

function handAtOpening({ me, rules, phase, tax }: View, counts: Counts[], random: Random): Hand {
  const deal = counts.map(cardsOf);
  if (phase === "tax" && rules.taxes === "peon-first") {
    // The Peons have paid already. Their cards go back, so that the hand can start from its deal.
    for (const { dalmuti, peon, size } of taxPairs(deal.length, rules)) {
      const cards = deal[dalmuti]!;
      for (let i = 0; i < size; i++) {
        const good = Math.floor(random() * size);
        deal[peon]!.push(...cards.splice(dalmuti === me ? cards.indexOf(tax!.received[i]!) : good, 1));
      }
    }
  }
  const hand = startHand(deal, rules, random);
  if (phase === "tax" && hand.phase === "revolution") applyMove(hand, callOf(hand.turn, "decline"));
  return hand;
}
