import type { Move } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import { isGreaterRevolution } from "../../rules/revolution.ts";
import { taxPairs } from "../../rules/roles.ts";
import type { View } from "../../rules/view.ts";
import { runFrom } from "../endings/runs.ts";
import { certaintiesOf } from "../knowledge.ts";
import { setOf } from "./counting.ts";
import { exceptionFor } from "./exceptions.ts";
import type { Advice } from "./hint.ts";
import { planOf, setsThat } from "./plan.ts";
import { named, type Reason } from "./reason.ts";
import { reasonsToFollow } from "./reason-to-follow.ts";
import { reasonsToLead } from "./reason-to-lead.ts";
import { reasonsToPass } from "./reason-to-pass.ts";

/** While both hold more cards than this, even a lost ending has room for a plan. */
const NEAR_THE_END = 5;

/** These say themselves why the usual move won't do. */
const SPECIAL_CASES: readonly Reason["code"][] = [
  "leadComes",
  "tooMany",
  "contests",
  "winnersFirst",
  "winsToGoOut",
  "playsHigh",
  "splitsToWin",
  "splitsSpare",
  "splitsPoor",
];

/** Why the expert makes this move: what is proved, or else what the plan says. Where neither tells, it is `plain`. */
export function reasonFor(view: View, { move, outcome }: Pick<Advice, "move" | "outcome">): Reason {
  const run = runFrom(certaintiesOf(view), move);
  if (run) return { code: run.length === 1 ? "goesOut" : "runsOut" };
  if (outcome === "wins") return { code: "winsByForce" };
  const isNearEnd = view.cardCounts.some((count) => count > 0 && count <= NEAR_THE_END);
  if (outcome === "loses" && isNearEnd) return { code: "bestChance" };
  const reason = byPlan(view, move) ?? { code: "plain" };
  return SPECIAL_CASES.includes(reason.code) ? reason : (exceptionFor(view, move) ?? reason);
}

function byPlan(view: View, move: Move): Reason | undefined {
  switch (move.type) {
    case "play":
      return (view.toBeat ? reasonsToFollow : reasonsToLead)(view, move).next().value;
    case "pass": {
      // Someone who passes again and again hears each reason in turn.
      const reasons = reasonsToPass(view, move);
      const passes = view.history.filter(({ type, player }) => type === "pass" && player === view.me);
      return reasons[passes.length % reasons.length];
    }
    case "tax":
      return reasonToGive(view, move.cards);
    case "exchange":
      return { code: move.partner === null ? "keepsCards" : "trades" };
    case "revolution":
      return reasonToRevolt(view);
    case "decline":
      return reasonToKeepQuiet(view);
  }
}

function reasonToGive(view: View, gift: readonly Card[]): Reason | undefined {
  const isCleared = (card: Card): boolean => setOf(gift, card).length === setOf(view.hand, card).length;
  const poor = setsThat("leads", planOf(view)).filter(({ cards }) => isCleared(cards[0]!));
  if (poor.length > 0) return { code: "givesPoor", own: named(poor) };
  if (gift.some(isCleared)) return { code: "givesSmall" };
  const best = setOf(view.hand, view.hand[0]!);
  return gift.includes(best[0]!) ? undefined : { code: "keepsBest", own: best };
}

function reasonToRevolt({ me, order, rules }: View): Reason | undefined {
  if (isGreaterRevolution(me, order.length)) return { code: "takesThrone" };
  const pair = taxPairs(order.length, rules).find(({ dalmuti, peon }) => me === dalmuti || me === peon);
  if (!pair) return { code: "cancelsTaxes" };
  return pair.peon === me ? { code: "escapesTaxes", count: pair.size } : undefined;
}

function reasonToKeepQuiet({ me, order, rules }: View): Reason {
  if (taxPairs(order.length, rules).some(({ dalmuti }) => dalmuti === me)) return { code: "keepsTaxes" };
  // One other player knows where the Jesters are by not holding them.
  return { code: order.length > 2 ? "keepsSecret" : "keepsRanks" };
}
