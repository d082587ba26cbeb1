import { RULE_NAMES, RULES, type Rules, rulesOf } from "../../src/rules/options.ts";
import type { Random } from "../../src/rules/random.ts";

/** Any mix of the rules of a hand, each as likely as any other. */
export function randomRules(random: Random): Rules {
  const picks = RULE_NAMES.map((name) => {
    const { choices } = RULES[name];
    return [name, choices[Math.floor(random() * choices.length)]];
  });
  return rulesOf(Object.fromEntries(picks));
}
