import { JESTER } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import type { View } from "../../rules/view.ts";
import { favouritesOf } from "../network/trained.ts";
import { unseenCards } from "../unseen.ts";
import { setOf } from "./counting.ts";
import { type Plan, planOf, playedSet, setsThat } from "./plan.ts";
import { named, type Reason, wholeSetsThatFit } from "./reason.ts";
import { atNextLead } from "./round.ts";

/** Why not to make the most tempting play, and what to wait for. Each is as telling as the others. */
export function reasonsToPass(view: View, pass: Move): Reason[] {
  const plays = favouritesOf(view).flatMap(({ move }) => (move.type === "play" ? [move.cards] : []));
  if (plays.length === 0) return [];
  if (atNextLead(view, pass).legalMoves.length > 0) return [{ code: "leadComes" }];
  const plan = planOf(view);
  // A player sees first the worst set that fits as it is, and then one that fits without Jesters.
  const whole = wholeSetsThatFit(view).findLast(({ cards }) => cards[0] !== JESTER);
  if (whole) return [...reasonsToKeep(view, plan, whole.cards)];
  const split = plays.find((cards) => !cards.includes(JESTER));
  const reasons: Reason[] = [split ? reasonNotToSplit(view, split[0]!) : { code: "keepsJester" }];
  const slips = setsThat("slips", plan);
  if (slips.length > 0 && wholeSetsThatFit(view).length === 0)
    reasons.push({ code: "nothingFits", kept: named(slips) });
  return reasons;
}

function* reasonsToKeep(view: View, plan: Plan, own: readonly Card[]): Generator<Reason> {
  const number = own[0]!;
  const set = playedSet(view, own);
  const others = { sets: plan.sets.filter(({ cards }) => cards[0] !== number) };
  const worse = setsThat("slips", others).filter(({ cards }) => cards[0]! > number);
  if (worse.length > 0) yield { code: "worseFirst", own, kept: named(worse) };
  const poor = setsThat("leads", others);
  const hasOtherHope = setsThat("wins", others).some(({ canFollow }) => canFollow);
  if (number === view.hand[0] && !hasOtherHope && poor.length > 0)
    yield { code: "bestHope", own, kept: named(poor) };
  const better = unseenCards(view).reduce((sum, count, card) => sum + (card < number ? count : 0), 0);
  if (planOf(view, own).sets[0]!.use === "wins") yield { code: "winsLater", own };
  else if (set.use !== "wins" && better > 0) yield { code: "betterOut", own, count: better };
}

function reasonNotToSplit(view: View, number: Card): Reason {
  const own = setOf(view.hand, number);
  if (!playedSet(view, own).canFollow) return { code: "waitsToLead", own };
  return { code: "waitsForSize", own, next: own.map(() => number + Number(view.rules.ties !== "allowed")) };
}
