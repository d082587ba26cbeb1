import { expect, test } from "vitest";
import { cardsOf, countsOf, deckOf } from "../../rules/cards.ts";
import { dealCards } from "../../rules/deal.ts";
import { copyHand, waitingFor } from "../../rules/hand.ts";
import { canBeat } from "../../rules/legality.ts";
import { TAXES } from "../../rules/options.ts";
import { applyMove, startHand } from "../../rules/play.ts";
import { playOut } from "../../rules/playout.ts";
import { seededRandom } from "../../rules/random.ts";
import { viewOf } from "../../rules/view.ts";
import { bots } from "../index.ts";
import { imagining } from "../search/imagine.ts";
import { hint } from "./hint.ts";
import { decisionsOf, judge } from "./review.ts";

/** Every turn of some hands of every size and kind of taxes. */
function* positions() {
  const random = seededRandom(3);
  for (let i = 0; i < 33; i++) {
    const hand = startHand(dealCards(2 + (i % 11), random), { taxes: TAXES[i % 3] });
    while (hand.phase !== "over") {
      const view = viewOf(hand, waitingFor(hand)[0]);
      yield { hand, view, random };
      applyMove(hand, bots.medium(view, random));
    }
  }
}

test("a hint leads with the expert's move, and what it says holds against the hidden cards", () => {
  const seen = new Set();
  for (const { hand, view, random } of positions()) {
    const advice = hint(view);
    expect(advice[0].move).toEqual(bots.expert(view, random));
    for (const { move, reason } of advice) {
      seen.add(reason.code);
      const after = copyHand(hand);
      applyMove(after, move);
      const others = hand.counts.filter((_, player) => player !== view.me);
      const kept = cardsOf(after.counts[view.me]);
      if (/unbeatable|nobodyHasEnough/.test(reason.code))
        expect(others.some((held) => canBeat(held, move.cards))).toBe(false);
      if (/shedsWorst|wholeSet|shedsMany|usesJesters/.test(reason.code))
        expect(kept).not.toContain(move.cards[0]);
      if (/Jester/.test(reason.code)) expect(view.hand).toContain(13);
      if (reason.code === "goesOut") expect(kept).toEqual([]);
      if (reason.code === "splits")
        expect(kept.filter((card) => card === move.cards[0])).toEqual(reason.kept);
      if (reason.code === "saves") expect(canBeat(countsOf(reason.kept), view.toBeat.cards)).toBe(true);
      if (reason.code === "fewBeat") expect(reason.count).toBeGreaterThan(0);
    }
  }
  expect(seen.size).toBeGreaterThan(17);
});

test("an imagined deal holds the right cards, and looks to the player like the real one", () => {
  for (const { view, random } of positions()) {
    if (view.legalMoves.length === 1) continue;
    const imagined = imagining(view, random)();
    const played = view.history.flatMap((move) => move.cards ?? []);
    expect(cardsOf(countsOf([...imagined.counts.flatMap(cardsOf), ...played]))).toEqual(deckOf(12));
    expect(imagined.counts.map((counts) => cardsOf(counts).length)).toEqual(view.cardCounts);
    expect(viewOf(imagined, view.me)).toEqual(view);
  }
});

test("a review finds a cost beyond noise in throwing the best cards away, and the cost is the gap to the expert's place", () => {
  const random = seededRandom(5);
  const deal = dealCards(5, random);
  const review = (bot) => {
    const moves = [];
    playOut(startHand(deal, { taxes: "none" }), Array(5).fill(bots.expert).with(0, bot), random, moves);
    const decisions = decisionsOf({ deal, moves, rules: { taxes: "none" } }, 0);
    return decisions.slice(0, 2).map((decision) => judge(decision, random));
  };
  const [{ better, expectedPlace }] = review((view) => view.legalMoves[0]);
  const sound = review(bots.expert);
  expect(better.cost).toBeGreaterThan(better.margin);
  expect(better.move).toEqual(sound[0].played);
  expect(Math.abs(expectedPlace - better.cost - sound[0].expectedPlace)).toBeLessThan(better.cost / 2);
});
