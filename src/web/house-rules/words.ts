import {
  applies,
  HOUSE_RULE_NAMES,
  type HouseRuleName,
  type HouseRules,
  STANDARD_GAME,
} from "../../rules/house-rules.ts";
import type { Key } from "../../text/text.ts";
import houseText from "../platform/languages/en/house.json";
import t from "../platform/languages/texts/house.ts";

/** A rule's words stand under its name: these, and one for each choice. A rule with none does not compile. */
const WORDS: Record<HouseRuleName, { label: string; hint?: string | object; tag?: object }> = houseText;

/** `label`, or a choice. */
export function wordOf(name: HouseRuleName, part: unknown, values?: Record<string, unknown>): string {
  return t(`${name}.${part}` as Key<typeof houseText>, values);
}

/** A rule has one hint, one for each choice, or none. */
export function hintOf(name: HouseRuleName, value: unknown): string | undefined {
  const { hint } = WORDS[name];
  return hint && wordOf(name, typeof hint === "string" ? "hint" : `hint.${value}`);
}

/** The rules that differ from the standard game. The number of hands is told with the scoring. */
export function rulesOn(rules: HouseRules): Exclude<HouseRuleName, "hands">[] {
  return HOUSE_RULE_NAMES.filter((name) => name !== "hands").filter(
    (name) => applies(name, rules) && rules[name] !== STANDARD_GAME[name],
  );
}

/** A few words for each house rule that is on. The standard game has none. */
export function houseRulesOn(rules: HouseRules): string[] {
  return rulesOn(rules).map((name) => {
    const value = rules[name];
    if (WORDS[name].tag) return wordOf(name, `tag.${value}`, { count: rules.hands });
    return wordOf(name, value === true ? "label" : value);
  });
}
