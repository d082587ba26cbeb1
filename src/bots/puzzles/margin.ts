import { cardsOf, countsOf } from "../../rules/cards.ts";
import { copyHand, type Hand } from "../../rules/hand.ts";
import { isSameMove, type Move } from "../../rules/moves.ts";
import { type Random, shuffle } from "../../rules/random.ts";
import type { View } from "../../rules/view.ts";
import { handInPlay } from "../knowledge.ts";
import { favouritesOf } from "../network/trained.ts";
import { imagining } from "../search/imagine.ts";
import { placeAfter } from "../search/instinct.ts";
import { unseenCards } from "../unseen.ts";

/** In places: what the answer has to gain on every other move, once the luck of the deals is taken off. */
const MARGIN = 0.05;
/** A selection asks for more, so that few of its candidates are confirmed in vain. */
const MARGIN_TO_SELECT = 0.08;
const RIVALS_TO_SELECT = 3;
/** The numbers of deals after which a rival may be found beaten. */
const LOOKS = [32, 64, 128, 256, 512, 1024];
/** Standard errors. It is more than the usual 1.64 for 95%, since each look is another chance to be lucky. */
const DOUBT = 2.2;

/**
 * Whether a move looks clearly best to someone who reads nothing into the play so far. It has to beat its nearest
 * rivals with the unseen cards dealt evenly, so all that it takes to find is on the screen.
 */
export function isSelected(view: View, answer: Move, random: Random): boolean {
  const deal = view.phase === "play" ? dealingEvenly(view, random) : imagining(view, random);
  const rivals = rivalsOf(view, answer).slice(0, RIVALS_TO_SELECT);
  return beatsAll(answer, rivals, deal, MARGIN_TO_SELECT, LOOKS.slice(0, -1));
}

/** Whether a move beats every other by the margin, on deals that fit all that the player could have noticed. */
export function isConfirmed(view: View, answer: Move, random: Random): boolean {
  return beatsAll(answer, rivalsOf(view, answer), imagining(view, random), MARGIN, LOOKS);
}

/** The likeliest to do as well comes first, so that a failure is found early. */
function rivalsOf(view: View, answer: Move): Move[] {
  return favouritesOf(view).flatMap(({ move }) => (isSameMove(move, answer) ? [] : move));
}

function dealingEvenly(view: View, random: Random): () => Hand {
  return () => {
    const unseen = shuffle(cardsOf(unseenCards(view)), random);
    const hands = view.cardCounts.map((cards, player) =>
      player === view.me ? view.hand : unseen.splice(0, cards),
    );
    return handInPlay(view, hands.map(countsOf));
  };
}

/** Every move is played out on the same deals, and on no more of them than it takes to tell. */
function beatsAll(answer: Move, rivals: Move[], deal: () => Hand, margin: number, looks: number[]): boolean {
  const played: { hand: Hand; place: number }[] = [];
  function gainOn(rival: Move, index: number): number {
    if (index === played.length) {
      const hand = deal();
      played.push({ hand, place: placeAfter(copyHand(hand), answer) });
    }
    const { hand, place } = played[index]!;
    return placeAfter(copyHand(hand), rival) - place;
  }
  return rivals.every((rival) => {
    let deals = 0;
    let gains = 0;
    let squares = 0;
    for (const look of looks) {
      for (; deals < look; deals++) {
        const gain = gainOn(rival, deals);
        gains += gain;
        squares += gain * gain;
      }
      const mean = gains / deals;
      const spread = Math.sqrt((squares - gains * mean) / (deals - 1));
      const needed = (after: number): number => margin + (DOUBT * spread) / Math.sqrt(after);
      if (mean > needed(deals)) return true;
      // Even with luck on its side, it would not get there by the last look.
      if (mean + (DOUBT * spread) / Math.sqrt(deals) < needed(looks.at(-1)!)) return false;
    }
    return false;
  });
}
