import { isSameMove, type Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { Solver } from "../endings/solver.ts";
import { expert } from "../expert.ts";
import { endingOf } from "../knowledge.ts";
import { PLACES_A_POINT } from "../network/policy.ts";
import { favouritesOf } from "../network/trained.ts";

export interface Cost {
  /** Never below 0, and in whole hundredths, so that costs add up as they are shown. */
  places: number;
  /** The ending is solved, so this is exact. */
  certain: boolean;
}

/** Less than a place in twenty hands is nothing to learn from. */
export const LEAST_MISTAKE = 0.05;

/** What playing this move gave away beside the coach's. The same view and moves always cost the same. */
export function costOf(view: View, played: Move, best: Move = expert(view)): Cost {
  if (isSameMove(played, best)) return { places: 0, certain: false };
  const ending = endingOf(view);
  if (ending) {
    const solver = new Solver(ending);
    const [theirs, mine] = [best, played].map((move) => solver.wins(ending, move));
    if (theirs !== null && mine !== null) return { places: Number(theirs && !mine), certain: true };
  }
  const scores = favouritesOf(view);
  const scoreOf = (of: Move): number => scores.find(({ move }) => isSameMove(move, of))!.score;
  const places = Math.max(0, scoreOf(best) - scoreOf(played)) * PLACES_A_POINT;
  return { places: Math.round(places * 100) / 100, certain: false };
}
