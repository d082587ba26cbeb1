import { dealCards } from "../src/rules/deal.ts";
import type { Hand } from "../src/rules/hand.ts";
import { RULE_NAMES, RULES, type Rules, STANDARD_RULES } from "../src/rules/options.ts";
import { startHand } from "../src/rules/play.ts";
import type { Random } from "../src/rules/random.ts";

// Every size and rule is practised, and the standard game of six most.
const PLAYERS = [2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 7, 7, 8, 8, 9, 10, 11, 12];
const STANDARD_SHARE = 0.5;
/** At the other tables, the chance of each house rule. */
const HOUSE_RULE_SHARE = 0.2;

export function practiceHand(random: Random): Hand {
  const pick = <T>(choices: readonly T[]): T => choices[Math.floor(random() * choices.length)]!;
  const names = random() < STANDARD_SHARE ? [] : RULE_NAMES.filter(() => random() < HOUSE_RULE_SHARE);
  const house = Object.fromEntries(names.map((name) => [name, pick<unknown>(RULES[name].choices.slice(1))]));
  const rules: Rules = { ...STANDARD_RULES, ...house };
  return startHand(dealCards(pick(PLAYERS), random, rules.highestRank), rules, random);
}
