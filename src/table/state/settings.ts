import { HOUSE_RULE_NAMES, type HouseRules, STANDARD_GAME } from "../../rules/house-rules.ts";

export const PACES = ["slow", "normal", "fast"] as const;
export type Pace = (typeof PACES)[number];

export interface Settings extends HouseRules {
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
  pace: "normal",
  hints: false,
  botsTalk: true,
  turnSeconds: null,
  coverSeconds: 30,
};

export const MIN_TIMER_SECONDS = 5;
export const MAX_TIMER_SECONDS = 600;

export function houseRulesOf(settings: Settings): HouseRules {
  return Object.fromEntries(HOUSE_RULE_NAMES.map((name) => [name, settings[name]])) as HouseRules;
}
