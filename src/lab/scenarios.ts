import { LEVELS, type Level } from "../bots/levels.ts";
import { isStandard, RULE_NAMES, RULES, type Rules, STANDARD_RULES } from "../rules/options.ts";
import { CHEAT_NAMES, type CheatName } from "./cheats.ts";
import type { BotName } from "./study.ts";

export const COMPARISONS = ["causes", "cheating", "skill", "sizes", "bots", "rules", "standard"] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** One kind of table to be measured. */
export interface Scenario extends Rules {
  players: number;
  bots: BotName;
  /** One player is of this level instead, and the measures are theirs. */
  loner?: Level;
  cheating?: CheatName;
}

/** `causes` takes away the taxes and the Greater Dalmuti's first lead, so it needs rules that have both. */
export function canCompare(
  comparison: Comparison | undefined,
  { taxes, firstLead = "dalmuti" }: Rules,
): boolean {
  return comparison !== "causes" || (taxes !== "none" && firstLead === "dalmuti");
}

/** The tables to set side by side. The others are compared with the first. */
export function scenariosFor(comparison: Comparison | undefined, base: Scenario): Scenario[] {
  if (comparison === "standard")
    return isStandard(base) ? [base] : [{ players: base.players, bots: base.bots, ...STANDARD_RULES }, base];
  return [base, ...changesFor(comparison, base).map((change) => ({ ...base, ...change }))];
}

function changesFor(
  comparison: Exclude<Comparison, "standard"> | undefined,
  base: Scenario,
): Partial<Scenario>[] {
  const otherLevels = LEVELS.filter((level) => level !== base.bots);
  switch (comparison) {
    case "causes":
      return [{ firstLead: "lot" }, { taxes: "none" }, { taxes: "none", firstLead: "lot" }];
    case "skill":
      return otherLevels.map((loner) => ({ loner }));
    case "cheating":
      return CHEAT_NAMES.map((cheating) => ({ cheating }));
    case "sizes":
      return [3, 4, 6, 8, 12].filter((players) => players !== base.players).map((players) => ({ players }));
    case "bots":
      return otherLevels.map((bots) => ({ bots }));
    case "rules":
      return RULE_NAMES.flatMap((name) => {
        const [standard, ...others]: readonly unknown[] = RULES[name].choices;
        const choices = base[name] === undefined ? others : [standard, ...others];
        return choices.filter((choice) => choice !== base[name]).map((choice) => ({ [name]: choice }));
      });
    case undefined:
      return [];
  }
}
