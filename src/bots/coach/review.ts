import { type Playable, stepsThrough } from "../../records/steps.ts";
import { isSameMove, type Move } from "../../rules/moves.ts";
import type { Player } from "../../rules/numbers.ts";
import { type View, viewOf } from "../../rules/view.ts";
import { type Breach, breachOf } from "./breach.ts";
import { type Cost, costOf } from "./cost.ts";
import { type Advice, hint } from "./hint.ts";
import type { Principle } from "./principles.ts";

/** A point at which the player had a choice. */
export interface Decision {
  /** Its place among the record's moves. */
  index: number;
  view: View;
  played: Move;
}

/** The coach's move, where it is not the one played, and what the one played cost beside it. */
export interface Better extends Advice, Cost {
  /** Null where both moves are fine, and for a mistake that no principle explains. */
  breach: Breach | null;
}

export interface Verdict extends Decision {
  better: Better | null;
}

/** What a mistake cost, and the principle that it broke. */
export type Mistake = [places: number, principle: Principle | null];

/** The record must be legal. Only the player's own views come out of it. */
export function decisionsOf(record: Playable, player: Player): Decision[] {
  const decisions: Decision[] = [];
  for (const { hand, index, next } of stepsThrough(record)) {
    if (next?.player !== player) continue;
    const view = viewOf(hand, player);
    if (view.legalMoves.length > 1) decisions.push({ index, view, played: next });
  }
  return decisions;
}

export function judge(decision: Decision): Verdict {
  const { view, played } = decision;
  const best = hint(view)[0]!;
  if (isSameMove(best.move, played)) return { ...decision, better: null };
  const cost = costOf(view, played, best.move);
  const breach = cost.places > 0 ? breachOf(view, played, best.move) : null;
  return { ...decision, better: { ...best, ...cost, breach } };
}

export function isMistake({ better }: Verdict): boolean {
  return better !== null && better.places > 0;
}

/** A hand's grade is made of these, so it is the sum of what its review shows. */
export function mistakesIn(verdicts: readonly Verdict[]): Mistake[] {
  return verdicts.filter(isMistake).map(({ better }) => [better!.places, better!.breach?.principle ?? null]);
}
