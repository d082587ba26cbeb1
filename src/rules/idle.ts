import type { Rules } from "./options.ts";
import { merchantsOf } from "./roles.ts";

const MESSAGES = {
  noTaxesAtAll: "No hand has taxes.",
  noTaxesToSize: "There are no taxes.",
  noTaxesForExchange: "The exchange is part of the taxes, and there are none.",
  tooFewMerchants: "An exchange takes two Merchants, and so six players or more.",
  passEndsRound: "With two players, every pass ends the round.",
  secondIsLast: "With two players, whoever is not first is the Greater Peon anyway.",
  noNextHand: "It ranks the next hand, and here each deal stands alone.",
};

/** A rule that is switched on and yet can change nothing. */
export interface IdleRule {
  rule: "taxFreeFirstHand" | "taxCards" | "merchantExchange" | "passing" | "thronesFall";
  /** The cause, as a code. */
  why:
    | "noTaxesAtAll"
    | "noTaxesToSize"
    | "noTaxesForExchange"
    | "tooFewMerchants"
    | "passEndsRound"
    | "secondIsLast"
    | "noNextHand";
  /** The same, as a sentence in English. */
  message: string;
}

/** Where rules are to be played. */
export interface Occasion {
  /** Left out while nobody knows how many will play. */
  players?: number;
  /** Each deal stands alone, as in the arena, and ranks no other. */
  singleHands?: boolean;
}

/** The rules that make no sense together, or at such a table. They stay switched on, since a table may grow. */
export function idleRules(
  rules: Partial<Rules> & { taxFreeFirstHand?: boolean },
  { players, singleHands }: Occasion = {},
): IdleRule[] {
  const idle: Omit<IdleRule, "message">[] = [];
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
  return idle.map((one) => ({ ...one, message: MESSAGES[one.why] }));
}
