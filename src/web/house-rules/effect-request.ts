import type { Level } from "../../bots/levels.ts";
import type { Rules } from "../../rules/options.ts";

/** No other level plays enough hands in a second to show a rule's effect. */
export const EFFECT_BOTS: Level = "easy";

export interface EffectRequest {
  rules: Rules;
  players: number;
}
