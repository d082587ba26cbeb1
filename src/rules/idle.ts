import type { HouseRules } from "./house-rules.ts";
import type { Rules } from "./options.ts";
import { merchantsOf } from "./roles.ts";

/** A rule that is switched on and yet can change nothing. Each `why` has a sentence wherever rules are chosen. */
export type IdleRule =
  | { rule: "taxFreeFirstHand"; why: "noTaxesAtAll" }
  | { rule: "taxCards"; why: "noTaxesToSize" }
  | { rule: "merchantExchange"; why: "noTaxesForExchange" | "tooFewMerchants" }
  | { rule: "passing"; why: "passEndsRound" }
  | { rule: "thronesFall"; why: "secondIsLast" | "noNextHand" };

export interface Occasion {
  /** Left out while nobody knows how many will play. */
  players?: number;
  /** Each deal stands alone, as in the arena, and ranks no other. */
  singleHands?: boolean;
}

/** The rules that make no sense together, or at such a table. They stay switched on, since a table may grow. */
export function idleRules(
  rules: Partial<Rules & Pick<HouseRules, "taxFreeFirstHand">>,
  { players, singleHands }: Occasion = {},
): IdleRule[] {
  const idle: IdleRule[] = [];
  const untaxed = rules.taxes === "none";
  if (untaxed && rules.taxFreeFirstHand) idle.push({ rule: "taxFreeFirstHand", why: "noTaxesAtAll" });
  if (untaxed && (rules.taxCards ?? 2) !== 2) idle.push({ rule: "taxCards", why: "noTaxesToSize" });
  if (rules.merchantExchange) {
    if (untaxed) idle.push({ rule: "merchantExchange", why: "noTaxesForExchange" });
    else if (players !== undefined && merchantsOf(players).length < 2)
      idle.push({ rule: "merchantExchange", why: "tooFewMerchants" });
  }
  if (rules.passing === "binding" && players === 2) idle.push({ rule: "passing", why: "passEndsRound" });
  if (rules.thronesFall) {
    if (singleHands) idle.push({ rule: "thronesFall", why: "noNextHand" });
    else if (players === 2) idle.push({ rule: "thronesFall", why: "secondIsLast" });
  }
  return idle;
}
