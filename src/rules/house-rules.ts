import { RULES, type Rules, rulesOf, SWITCH } from "./options.ts";
import { SCORINGS } from "./scoring.ts";
import { SEATINGS } from "./seating.ts";

/** A rule has `choices`, of which the first is the standard game's, or is a count from 1 to `most`. */
export type HouseRule = (
  | { choices: readonly (string | number | boolean)[] }
  | { standard: number; most: number }
) & {
  /** It means nothing while that rule has that value. */
  unless?: readonly [rule: string, value: unknown];
};

/** Each house rule, in the order shown. Its type, wire shape, default, field and tag follow from this. */
export const HOUSE_RULES = {
  taxes: RULES.taxes,
  taxFreeFirstHand: { choices: SWITCH, unless: ["taxes", "none"] },
  taxCards: RULES.taxCards,
  merchantExchange: RULES.merchantExchange,
  firstLead: RULES.firstLead,
  passing: RULES.passing,
  ties: RULES.ties,
  thronesFall: RULES.thronesFall,
  highestRank: RULES.highestRank,
  seating: { choices: SEATINGS },
  scoring: { choices: SCORINGS },
  hands: { standard: 20, most: 100, unless: ["scoring", "none"] },
  chores: { choices: SWITCH },
  decrees: { choices: SWITCH },
} as const satisfies Record<string, HouseRule>;

export type HouseRuleName = keyof typeof HOUSE_RULES;
export const HOUSE_RULE_NAMES = Object.keys(HOUSE_RULES) as HouseRuleName[];

/** They change only in the lobby or between hands. */
export type HouseRules = {
  -readonly [Name in HouseRuleName]: (typeof HOUSE_RULES)[Name] extends { choices: readonly (infer Choice)[] }
    ? Choice
    : number;
};

/** An object with something for each house rule. */
export function byHouseRule<T>(make: (rule: HouseRule) => T): Record<HouseRuleName, T> {
  const entries = HOUSE_RULE_NAMES.map((name) => [name, make(HOUSE_RULES[name])]);
  return Object.fromEntries(entries);
}

export const STANDARD_GAME = byHouseRule((rule) =>
  "choices" in rule ? rule.choices[0] : rule.standard,
) as HouseRules;

/** False where another rule leaves this one nothing to decide. */
export function applies(name: HouseRuleName, rules: HouseRules): boolean {
  const { unless }: HouseRule = HOUSE_RULES[name];
  return !unless || rules[unless[0] as HouseRuleName] !== unless[1];
}

/** `first` is for the first hand of a table, or of a scored game. */
export function rulesOfHand(rules: HouseRules, first: boolean): Rules {
  return rulesOf(rules.taxFreeFirstHand && first ? { ...rules, taxes: "none" } : rules);
}
