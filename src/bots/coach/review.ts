import type { HandRecord } from "../../records/record.ts";
import { stepsThrough } from "../../records/steps.ts";
import { copyHand } from "../../rules/hand.ts";
import { isSameMove, type Move } from "../../rules/moves.ts";
import type { Player } from "../../rules/numbers.ts";
import type { Random } from "../../rules/random.ts";
import { type View, viewOf } from "../../rules/view.ts";
import { imagining } from "../search/imagine.ts";
import { placeAfter } from "../search/instinct.ts";
import { type Difference, differenceOf } from "./difference.ts";
import { type Advice, hint } from "./hint.ts";

/** A point at which the player had a choice. */
export interface Decision {
  /** Its place among the record's moves. */
  index: number;
  view: View;
  played: Move;
}

/** The coach's move, where it is not the one played. */
export interface Better extends Advice {
  /** In places. It may be within its 95% margin. */
  cost: number;
  margin: number;
  /** The ending is solved, so the cost is exact and has no margin. */
  certain: boolean;
  difference: Difference;
}

export interface Verdict extends Decision {
  /** The finishing place to be expected after the move, from 1, if experts play the rest. */
  expectedPlace: number;
  better: Better | null;
}

type Figures = Pick<Verdict, "expectedPlace"> & Pick<Better, "cost" | "margin">;

const SAMPLES = 100;
/** A difference is small beside the luck of the cards, so it takes more. */
const SAMPLES_TO_COMPARE = 400;
/** Less than a place in twenty hands is nothing to learn from. */
const LEAST_REAL_COST = 0.05;

/** The record must be legal. Only the player's own views come out of it. */
export function decisionsOf(record: HandRecord, player: Player): Decision[] {
  const decisions: Decision[] = [];
  for (const { hand, index, next } of stepsThrough(record)) {
    if (next?.player !== player) continue;
    const view = viewOf(hand, player);
    if (view.legalMoves.length > 1) decisions.push({ index, view, played: next });
  }
  return decisions;
}

export function judge(decision: Decision, random: Random): Verdict {
  const { view, played } = decision;
  const advice = hint(view);
  const best = advice[0]!;
  const mine = advice.find(({ move }) => isSameMove(move, played))!;
  const certain = mine.outcome !== null && best.outcome !== null;
  const { expectedPlace, cost, margin } = certain
    ? solved(view, mine, best)
    : sampled(view, mine, best, random);
  if (mine === best) return { ...decision, expectedPlace, better: null };

  let difference: Difference = { code: "bothFine" };
  if (cost > Math.max(margin, LEAST_REAL_COST)) {
    const line = "line" in best.reason ? best.reason.line : [best.move];
    difference = certain ? { code: "thrownWin", line } : differenceOf(view, mine.move, best.move);
  }
  return { ...decision, expectedPlace, better: { ...best, cost, margin, certain, difference } };
}

function solved({ finished }: View, mine: Advice, best: Advice): Figures {
  const placeOf = ({ outcome }: Advice): number => finished.length + (outcome === "wins" ? 1 : 2);
  return { expectedPlace: placeOf(mine), cost: placeOf(mine) - placeOf(best), margin: 0 };
}

/** Plays both moves on the same imagined deals. */
function sampled(view: View, mine: Advice, best: Advice, random: Random): Figures {
  const samples = mine === best ? SAMPLES : SAMPLES_TO_COMPARE;
  const imagine = imagining(view, random);
  let places = 0;
  let costs = 0;
  let squares = 0;
  for (let sample = 0; sample < samples; sample++) {
    const hand = imagine();
    const place = placeAfter(copyHand(hand), mine.move);
    const cost = mine === best ? 0 : place - placeAfter(hand, best.move);
    places += place;
    costs += cost;
    squares += cost * cost;
  }
  const cost = costs / samples;
  const margin = 1.96 * Math.sqrt((squares / samples - cost * cost) / (samples - 1));
  // Samples that all agree still leave room for a rare case: up to three in so many.
  return { expectedPlace: places / samples, cost, margin: Math.max(margin, 3 / samples) };
}
