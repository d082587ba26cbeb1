import type { Deal } from "../rules/deal.ts";
import type { Move } from "../rules/moves.ts";
import type { Rules } from "../rules/options.ts";
import type { Scoring } from "../rules/scoring.ts";
import type { Seating } from "../rules/seating.ts";

export const RECORD_FORMAT = "dalmuti-hand/1";

/** A hand as it is stored and shared. It may stop mid-hand. */
export interface HandRecord {
  format: typeof RECORD_FORMAT;
  rules?: Partial<Rules>;
  /** The table's house rules that leave the moves as they are. */
  house?: { scoring?: Scoring; seating?: Seating; chores?: boolean };
  /** Names, by rank at the deal. */
  players: string[];
  deal: Deal;
  moves: Move[];
}
