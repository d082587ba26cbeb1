import { expect, test } from "vitest";
import { randomRules } from "../../../test/support/rules.ts";
import { JESTER } from "../../rules/cards.ts";
import { dealCards } from "../../rules/deal.ts";
import { waitingFor } from "../../rules/hand.ts";
import { applyMove, startHand } from "../../rules/play.ts";
import { seededRandom } from "../../rules/random.ts";
import { viewOf } from "../../rules/view.ts";
import { Memory, RANKS } from "./memory.ts";
import { sightOfHand, sightOfView } from "./sight.ts";
import { expertPolicy } from "./trained.ts";
import { prospectsOf } from "./trained-clues.ts";

/** Every turn of some hands of random moves, at every size and under mixes of rules. */
function* turns() {
  const random = seededRandom(5);
  for (let i = 0; i < 44; i++) {
    const rules = randomRules(random);
    const hand = startHand(dealCards(2 + (i % 11), random, rules.highestRank), rules, random);
    const memory = new Memory(hand.order.length, rules);
    while (hand.phase !== "over") {
      const view = viewOf(hand, waitingFor(hand)[0]);
      if (view.legalMoves.length > 1) yield { hand, memory, view };
      const move = view.legalMoves[Math.floor(random() * view.legalMoves.length)];
      memory.see(move);
      applyMove(hand, move);
    }
  }
}

test("in training and play-outs the network sees what the player's view shows, and no more", () => {
  for (const { hand, memory, view } of turns()) {
    const scores = expertPolicy(sightOfHand(hand, view.me, memory));
    expect(scores.every(Number.isFinite)).toBe(true);
    expect(scores).toEqual(expertPolicy(sightOfView(view)));
    expect(memory.bound).toBe(hand.passed);
  }
});

test("the cards that a belief is sure of are really there", () => {
  let sure = 0;
  for (const { hand, view } of turns()) {
    const { opponents, count, known } = prospectsOf(view);
    for (let index = 0; index < count; index++) {
      for (let rank = 1; rank <= JESTER; rank++) {
        const cards = known[index * RANKS + rank];
        if (cards > 0) expect(hand.counts[opponents[index]][rank]).toBeGreaterThanOrEqual(cards);
        sure += cards;
      }
    }
  }
  expect(sure).toBeGreaterThan(200);
});
