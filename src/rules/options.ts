export const TAXES = ["simultaneous", "peon-first", "none"] as const;
/** Whether cards change hands at once, the Peons pay first, or nobody pays. */
export type Taxes = (typeof TAXES)[number];

export const HIGHEST_RANKS = [12, 11, 10] as const;

/** The options that change how one hand is played. */
export interface Rules {
  readonly taxes: Taxes;
  readonly highestRank: number;
}

/** The whole deck, with all taxes paid at once. */
export const STANDARD_RULES: Rules = Object.freeze({ taxes: "simultaneous", highestRank: 12 });

/** The fewest players in a hand. */
export const MIN_PLAYERS = 2;
/** The most players in a hand. */
export const MAX_PLAYERS = 12;

/** Throws unless the game can be played by this many players with these rules. */
export function checkOptions(players: number, { taxes, highestRank }: Rules): void {
  if (!Number.isInteger(players) || players < MIN_PLAYERS || players > MAX_PLAYERS)
    throw new RangeError(`A table has ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${players}.`);
  if (!TAXES.includes(taxes)) throw new RangeError(`taxes is one of ${TAXES.join(", ")}, not ${taxes}.`);
  if (!HIGHEST_RANKS.some((rank) => rank === highestRank))
    throw new RangeError(`highestRank is one of ${HIGHEST_RANKS.join(", ")}, not ${highestRank}.`);
}
