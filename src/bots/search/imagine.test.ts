import { expect, test } from "vitest";
import { cardsOf, countsOf, deckOf } from "../../rules/cards.ts";
import { dealCards } from "../../rules/deal.ts";
import { waitingFor } from "../../rules/hand.ts";
import { TAXES } from "../../rules/options.ts";
import { applyMove, startHand } from "../../rules/play.ts";
import { seededRandom } from "../../rules/random.ts";
import { viewOf } from "../../rules/view.ts";
import { medium } from "../medium.ts";
import { imagining } from "./imagine.ts";

/** Every turn of some hands of every size and kind of taxes. */
function* positions() {
  const random = seededRandom(3);
  for (let i = 0; i < 33; i++) {
    const hand = startHand(dealCards(2 + (i % 11), random), { taxes: TAXES[i % 3] });
    while (hand.phase !== "over") {
      const view = viewOf(hand, waitingFor(hand)[0]);
      yield { hand, view, random };
      applyMove(hand, medium(view));
    }
  }
}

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
