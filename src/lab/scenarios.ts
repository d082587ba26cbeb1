import { LEVELS, type Level } from "../bots/levels.ts";
import { HIGHEST_RANKS, type Rules, TAXES } from "../rules/options.ts";

export const COMPARISONS = ["causes", "skill", "cheating", "sizes", "bots", "rules"] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** One kind of table to be measured. */
export interface Scenario extends Rules {
  players: number;
  bots: Level;
  /** One player is of this level instead, and the measures are theirs. */
  loner?: Level;
  /** The Greater Peon deals themselves the 1. */
  cheating?: boolean;
}

/** These take the taxes away to see what changes, so they need a table that has some. */
export function needsTaxes(comparison: Comparison | undefined): boolean {
  return comparison === "causes" || comparison === "cheating";
}

/** The tables to set side by side. `base` comes first. */
export function scenariosFor(comparison: Comparison | undefined, base: Scenario): Scenario[] {
  return [base, ...changesFor(comparison, base).map((change) => ({ ...base, ...change }))];
}

function changesFor(comparison: Comparison | undefined, base: Scenario): Partial<Scenario>[] {
  const otherLevels = LEVELS.filter((level) => level !== base.bots);
  switch (comparison) {
    case "causes":
      return [{ firstLead: "lot" }, { taxes: "none" }, { taxes: "none", firstLead: "lot" }];
    case "skill":
      return otherLevels.map((loner) => ({ loner }));
    case "cheating":
      return [{ cheating: true }, { taxes: "none" }, { taxes: "none", cheating: true }];
    case "sizes":
      return [3, 4, 6, 8, 12].filter((players) => players !== base.players).map((players) => ({ players }));
    case "bots":
      return otherLevels.map((bots) => ({ bots }));
    case "rules":
      return [
        ...TAXES.filter((taxes) => taxes !== base.taxes).map((taxes) => ({ taxes })),
        ...HIGHEST_RANKS.filter((rank) => rank !== base.highestRank).map((highestRank) => ({ highestRank })),
      ];
    case undefined:
      return [];
  }
}
