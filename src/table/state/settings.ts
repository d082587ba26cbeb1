import { HOUSE_RULE_NAMES, type HouseRules, STANDARD_GAME } from "../../rules/house-rules.ts";

export const PACES = ["slow", "normal", "fast"] as const;
export type Pace = (typeof PACES)[number];

/** What waits for the end of a hand when it is changed. */
export interface TableRules extends HouseRules {
  /** What the host calls these rules, or empty. */
  variantName: string;
}

export interface Settings extends TableRules {
  pace: Pace;
  hints: boolean;
  /** Bots react now and then. Pages work out when, from the public log. */
  botsTalk: boolean;
  /** How long anyone may take over a move. Null is for ever. */
  turnSeconds: number | null;
  /** How long someone may be away before a bot covers. Null is until the host says so. */
  coverSeconds: number | null;
}

export const DEFAULT_SETTINGS: Settings = {
  ...STANDARD_GAME,
  variantName: "",
  pace: "normal",
  hints: false,
  botsTalk: true,
  turnSeconds: null,
  coverSeconds: 30,
};

export const MIN_TIMER_SECONDS = 5;
export const MAX_TIMER_SECONDS = 600;

export function isTableRule(name: string): name is keyof TableRules {
  return name in STANDARD_GAME || name === "variantName";
}

export function houseRulesOf(settings: Settings): HouseRules {
  return Object.fromEntries(HOUSE_RULE_NAMES.map((name) => [name, settings[name]])) as HouseRules;
}
