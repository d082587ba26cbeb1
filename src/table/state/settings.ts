import type { Rules, Taxes } from "../../rules/options.ts";
import type { Scoring } from "../../rules/scoring.ts";
import type { Seating } from "../../rules/seating.ts";

/** These change only in the lobby or between hands. */
export interface HouseRules {
  taxes: Taxes;
  taxFreeFirstHand: boolean;
  highestRank: number;
  seating: Seating;
  scoring: Scoring;
  /** How many hands a scored game lasts. */
  hands: number;
  chores: boolean;
}

export const PACES = ["slow", "normal", "fast"] as const;
export type Pace = (typeof PACES)[number];

export interface Settings extends HouseRules {
  pace: Pace;
  hints: boolean;
  /** How long anyone may take over a move. Null is for ever. */
  turnSeconds: number | null;
  /** How long someone may be away before a bot covers. Null is until the host says so. */
  coverSeconds: number | null;
}

export const STANDARD_GAME: HouseRules = {
  taxes: "simultaneous",
  taxFreeFirstHand: false,
  highestRank: 12,
  seating: "standard",
  scoring: "none",
  hands: 20,
  chores: false,
};

export const DEFAULT_SETTINGS: Settings = {
  ...STANDARD_GAME,
  pace: "normal",
  hints: false,
  turnSeconds: null,
  coverSeconds: 30,
};

export const MAX_SCORED_HANDS = 100;
export const MIN_TIMER_SECONDS = 5;
export const MAX_TIMER_SECONDS = 600;

/** The rules of the table's `number`th hand, counted from 1. */
export function rulesOfHand({ taxes, taxFreeFirstHand, highestRank }: HouseRules, number: number): Rules {
  return { taxes: taxFreeFirstHand && number === 1 ? "none" : taxes, highestRank };
}
