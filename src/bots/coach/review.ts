import type { HandRecord } from "../../records/record.ts";
import { copyHand } from "../../rules/hand.ts";
import { isSameMove, type Move, tidyMove } from "../../rules/moves.ts";
import type { Player } from "../../rules/numbers.ts";
import { applyMove, startHand } from "../../rules/play.ts";
import type { Random } from "../../rules/random.ts";
import { type View, viewOf } from "../../rules/view.ts";
import { imagining } from "../search/imagine.ts";
import { placeAfter } from "../search/instinct.ts";
import { type Advice, hint } from "./hint.ts";

/** A point at which the player had a choice. */
export interface Decision {
  /** Its place among the record's moves. */
  index: number;
  view: View;
  played: Move;
}

export interface Verdict extends Decision {
  /** The finishing place to be expected after the move, from 1, if experts play the rest. */
  expectedPlace: number;
  /** Null if the coach would have done the same. `cost` is in places, and may be within its 95% margin. */
  better: (Advice & { cost: number; margin: number }) | null;
}

const SAMPLES = 100;
/** A difference is small beside the luck of the cards, so it takes more. */
const SAMPLES_TO_COMPARE = 400;

/** The record must be legal. Only the player's own views come out of it. */
export function decisionsOf(record: HandRecord, player: Player): Decision[] {
  const hand = startHand(record.deal, record.rules);
  return record.moves.flatMap((move, index) => {
    const view = move.player === player ? viewOf(hand, player) : null;
    const played = tidyMove(move);
    applyMove(hand, played);
    return view && view.legalMoves.length > 1 ? [{ index, view, played }] : [];
  });
}

/** Plays the move and the coach's own on the same imagined deals. */
export function judge(decision: Decision, random: Random): Verdict {
  const { view, played } = decision;
  const best = hint(view)[0]!;
  const agreed = isSameMove(best.move, played);
  const samples = agreed ? SAMPLES : SAMPLES_TO_COMPARE;
  const imagine = imagining(view, random);
  let places = 0;
  let costs = 0;
  let squares = 0;
  for (let sample = 0; sample < samples; sample++) {
    const hand = imagine();
    const place = placeAfter(copyHand(hand), played);
    const cost = agreed ? 0 : place - placeAfter(hand, best.move);
    places += place;
    costs += cost;
    squares += cost * cost;
  }
  const cost = costs / samples;
  const margin = 1.96 * Math.sqrt((squares / samples - cost * cost) / (samples - 1));
  return { ...decision, expectedPlace: places / samples, better: agreed ? null : { ...best, cost, margin } };
}
