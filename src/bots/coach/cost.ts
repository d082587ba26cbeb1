import { copyHand } from "../../rules/hand.ts";
import { isSameMove, type Move } from "../../rules/moves.ts";
import { seededRandom } from "../../rules/random.ts";
import type { View } from "../../rules/view.ts";
import { Solver } from "../endings/solver.ts";
import { expert } from "../expert.ts";
import { endingOf, isAccountedFor } from "../knowledge.ts";
import { PLACES_A_POINT } from "../network/policy.ts";
import { favouritesOf } from "../network/trained.ts";
import { cardsLeft } from "../position.ts";
import { imagining } from "../search/imagine.ts";
import { playedOn } from "../search/instinct.ts";
import { setbackOf } from "../search/setback.ts";

export interface Cost {
  /** In whole tenths, so that costs add up as they are shown. 0 unless the move is clearly the worse. */
  places: number;
  /** The ending is solved, so this is exact. */
  certain: boolean;
  /** The finishing place to be expected after the coach's move, from 1. Null where nothing was played out. */
  place: number | null;
}

/** A cost before it is tidied, which may be below 0. Its errors cancel in a sum over many hands. */
export interface Loss extends Cost {
  /** The standard error. */
  error: number;
}

/** Less than a place in twenty hands is nothing to learn from. */
export const LEAST_MISTAKE = 0.05;
/** A loss counts once it is this many times its error. */
const CLEAR = 1.5;

/** The network's scores rank moves well, but understate by this much what play-outs find between them. */
const UNDERSTATED = 1.6;
const DEALS_AT_A_TIME = 50;
/** Few enough that a hand of two dozen mistakes is still graded in seconds. */
const MOST_DEALS = 250;
/** Dealing stops at an error of so many places, or of this share of the loss. */
const SMALL_ERROR = 0.04;
const SMALL_SHARE = 0.15;

/** What a move gave away beside the coach's. The same view and moves always cost the same. */
export function costOf(view: View, played: Move, best: Move = expert(view)): Cost {
  const { places, error, ...rest } = lossOf(view, played, best);
  const isClear = places >= Math.max(LEAST_MISTAKE, CLEAR * error);
  return { places: isClear ? Math.round(places * 10) / 10 : 0, ...rest };
}

/**
 * Plays both moves out on the same imagined deals. The network's opinion counts as some deals already played, one
 * for each card in play: early in a hand, play-outs differ more by luck.
 */
export function lossOf(view: View, played: Move, best: Move, mostDeals = MOST_DEALS): Loss {
  if (isSameMove(played, best)) return { places: 0, error: 0, certain: false, place: null };
  const solved = solvedLoss(view, played, best);
  if (solved) return solved;

  const scores = favouritesOf(view);
  const scoreOf = (of: Move): number => scores.find(({ move }) => isSameMove(move, of))!.score;
  const opinion = Math.max(0, scoreOf(best) - scoreOf(played)) * PLACES_A_POINT * UNDERSTATED;
  const loss: Loss = { places: opinion, error: 0, certain: false, place: null };
  if (!isAccountedFor(view)) return loss;

  const headStart = cardsLeft(view);
  // Not the seed of the expert's search, whose luck would then be found again.
  const seed = view.hand.reduce((hash, card) => Math.imul(hash, 37) + card, ~view.history.length);
  const imagine = imagining(view, seededRandom(seed));
  let finishes = 0;
  let sum = 0;
  let squares = 0;
  for (let deals = 1; deals <= mostDeals; deals++) {
    const hand = imagine();
    const mine = setbackOf(playedOn(copyHand(hand), played), view.me);
    const gap = mine - setbackOf(playedOn(hand, best), view.me);
    finishes += hand.finished.indexOf(view.me) + 1;
    loss.place = finishes / deals;
    sum += gap;
    squares += gap * gap;
    loss.places = (sum + opinion * headStart) / (deals + headStart);
    // One more deal, a place apart, keeps a run of equal results from looking like certainty.
    loss.error = Math.sqrt((squares + 1 - (sum * sum) / deals) / deals / (deals + headStart));
    if (deals % DEALS_AT_A_TIME === 0 && loss.error <= Math.max(SMALL_ERROR, SMALL_SHARE * loss.places))
      break;
  }
  return loss;
}

/** Null unless two players are left, and the ending is small enough to solve. */
function solvedLoss(view: View, played: Move, best: Move): Loss | null {
  const ending = endingOf(view);
  if (!ending) return null;
  const solver = new Solver(ending);
  const [coachWins, playerWins] = [best, played].map((move) => solver.wins(ending, move));
  if (coachWins === null || playerWins === null) return null;
  const place = view.finished.length + (coachWins ? 1 : 2);
  return { places: Number(coachWins) - Number(playerWins), error: 0, certain: true, place };
}
