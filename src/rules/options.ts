export const TAXES = ["simultaneous", "peon-first", "none"] as const;
export type Taxes = (typeof TAXES)[number];

export const HIGHEST_RANKS = [12, 11, 10] as const;

/** The options that change how one hand is played. */
export interface Rules {
  readonly taxes: Taxes;
  readonly highestRank: number;
}

export const STANDARD_RULES: Rules = Object.freeze({ taxes: "simultaneous", highestRank: 12 });

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 12;
