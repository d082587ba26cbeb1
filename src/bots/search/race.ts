import { copyHand } from "../../rules/hand.ts";
import type { Move } from "../../rules/moves.ts";
import { seededRandom } from "../../rules/random.ts";
import type { View } from "../../rules/view.ts";
import { PLACES_A_POINT } from "../network/policy.ts";
import type { Scored } from "../network/trained.ts";
import { cardsLeft } from "../position.ts";
import { imagining } from "./imagine.ts";
import { playedOn } from "./instinct.ts";
import { setbackOf } from "./setback.ts";

/** With more cards in play, play-outs are long and differ mostly by luck, and the network alone does as well. */
const MOST_CARDS = 44;
const MOST_MOVES = 4;
const MOST_DEALS = 48;
/** The work for one decision: a play-out counts as many as there are cards in play. */
const MOST_WORK = 3200;
/** A move drops out once it trails by this many places, times the root of the number of deals. */
const LEEWAY = 0.9;

/**
 * Plays out the network's favourite moves on the same imagined deals, and gives the one that places best.
 * The network's opinion counts as some deals already played: more of them early in a hand, where it is better.
 */
export function race(view: View, favourites: readonly Scored[]): Move {
  const cards = cardsLeft(view);
  if (cards > MOST_CARDS) return favourites[0]!.move;
  const headStart = (cards * cards) / 33;
  let deals = 0;
  let runners = favourites
    .slice(0, MOST_MOVES)
    .map(({ move, score }) => ({ move, places: -score * PLACES_A_POINT * headStart }));
  // Seeded by the view, so that the same position always gets the same move.
  const seed = view.hand.reduce((hash, card) => Math.imul(hash, 31) + card, view.history.length);
  let imagine: ReturnType<typeof imagining> | undefined;
  for (let work = 0; ; work += cards * runners.length, deals++) {
    runners.sort((a, b) => a.places - b.places);
    const limit = runners[0]!.places + LEEWAY * Math.sqrt(headStart + deals);
    runners = runners.filter(({ places }) => places <= limit);
    if (runners.length === 1 || deals >= MOST_DEALS || work >= MOST_WORK) return runners[0]!.move;
    imagine ??= imagining(view, seededRandom(seed));
    const hand = imagine();
    for (const runner of runners) runner.places += setbackOf(playedOn(copyHand(hand), runner.move), view.me);
  }
}
