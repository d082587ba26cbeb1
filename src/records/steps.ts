import type { Hand } from "../rules/hand.ts";
import { applyInPublic, type LogLine } from "../rules/log.ts";
import { type Move, tidyMove } from "../rules/moves.ts";
import { startHand } from "../rules/play.ts";
import type { HandRecord } from "./record.ts";

/** As much of a record as it takes to play it. The deal may be a short one. */
export type Playable = Pick<HandRecord, "deal" | "rules" | "lots" | "moves">;

/** Every step has the same `hand` and `log`, which change in place. */
export interface Step {
  hand: Hand;
  log: LogLine[];
  /** How many moves have been made. */
  index: number;
  /** Null once they all have. */
  next: Move | null;
}

/** A hand at the deal and after each move. Stop before a move that is not legal: none is checked. */
export function* stepsThrough({ deal, rules, lots, moves }: Playable): Generator<Step> {
  const hand = startHand(deal, rules, lots);
  const log: LogLine[] = [];
  for (const [index, next] of moves.map(tidyMove).entries()) {
    yield { hand, log, index, next };
    log.push(...applyInPublic(hand, next));
  }
  yield { hand, log, index: moves.length, next: null };
}

/** Where legal moves have led. */
export function endOf(record: Playable): Step {
  return [...stepsThrough(record)].at(-1)!;
}
