export const TAXES = ["simultaneous", "peon-first", "none"] as const;
/** Whether cards change hands at once, the Peons pay first, or nobody pays. */
export type Taxes = (typeof TAXES)[number];

export const HIGHEST_RANKS = [12, 11, 10] as const;
export const SWITCH = [false, true] as const;

/** The rules of one hand. One that is left out is the standard game's. */
export interface Rules {
  readonly taxes: Taxes;
  /** The deck has one 1, two 2s and so on up to this, and two Jesters. */
  readonly highestRank: number;
  /** If `binding`, whoever passes is skipped until the round is over. */
  readonly passing?: "open" | "binding";
  /** If `allowed`, a set may also be followed by one of the same rank. */
  readonly ties?: "refused" | "allowed";
  /** Who leads the first round: the Greater Dalmuti, the Greater Peon, or a player drawn by lot. */
  readonly firstLead?: "dalmuti" | "peon" | "lot";
  /** How many cards the Greater pair exchange. The Lesser pair exchange one fewer. */
  readonly taxCards?: 2 | 1 | 3;
  /** During taxes the highest Merchant may pick another, and a random card of each changes hands. */
  readonly merchantExchange?: boolean;
  /** A Greater Dalmuti who does not go out first is the next Greater Peon. */
  readonly thronesFall?: boolean;
}

/** Each rule's choices, the standard game's first. Its check, flag, shape in a record and field in the form follow. */
export const RULES = {
  taxes: { choices: TAXES },
  highestRank: { choices: HIGHEST_RANKS },
  passing: { choices: ["open", "binding"] },
  ties: { choices: ["refused", "allowed"] },
  firstLead: { choices: ["dalmuti", "peon", "lot"] },
  taxCards: { choices: [2, 1, 3] },
  merchantExchange: { choices: SWITCH },
  thronesFall: { choices: SWITCH },
} as const satisfies { [Name in keyof Rules]-?: { choices: readonly Rules[Name][] } };

export type RuleName = keyof Rules;
export const RULE_NAMES = Object.keys(RULES) as RuleName[];

/** The standard game: the whole deck, with all taxes paid at once. */
export const STANDARD_RULES: Rules = Object.freeze({ taxes: "simultaneous", highestRank: 12 });

/** The fewest players in a hand. */
export const MIN_PLAYERS = 2;
/** The most players in a hand. */
export const MAX_PLAYERS = 12;

/**
 * The rules among any options, in the one form that hands, views and records have: `taxes`, `highestRank`, and
 * whatever else differs from the standard game. Throws a `RangeError` for a value that a rule does not have.
 */
export function rulesOf(options: Partial<Rules>): Rules {
  const rules = { taxes: STANDARD_RULES.taxes, highestRank: STANDARD_RULES.highestRank };
  for (const name in options) {
    const value = options[name as RuleName];
    if (value !== undefined && Object.hasOwn(RULES, name) && choiceOf(name as RuleName, value) > 0)
      (rules as Record<string, unknown>)[name] = value;
  }
  return rules;
}

export function isStandard(rules: Partial<Rules>): boolean {
  return RULE_NAMES.every((name) => rules[name] === undefined || rules[name] === RULES[name].choices[0]);
}

/** Where a value stands among a rule's choices. Throws if it is none of them. */
export function choiceOf(name: RuleName, value: unknown): number {
  const choices: readonly unknown[] = RULES[name].choices;
  const index = choices.indexOf(value);
  if (index < 0) throw new RangeError(`${name} is one of ${choices.join(", ")}, not ${value}.`);
  return index;
}

/** Throws unless the game can be played by this many. */
export function checkPlayers(players: number): void {
  if (!Number.isInteger(players) || players < MIN_PLAYERS || players > MAX_PLAYERS)
    throw new RangeError(`A table has ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${players}.`);
}
