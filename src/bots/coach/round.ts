import { countsOf, noCounts } from "../../rules/cards.ts";
import { type Move, passOf } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import { applyMove } from "../../rules/play.ts";
import { type View, viewOf } from "../../rules/view.ts";
import { expert } from "../expert.ts";
import { handInPlay } from "../knowledge.ts";

/** My view at the next lead, should everyone pass after this move. It has legal moves only if that lead is mine. */
export function atNextLead(view: View, move: Move): View {
  const hand = handInPlay(view, view.order.map(noCounts).with(view.me, countsOf(view.hand)));
  applyMove(hand, move);
  while (hand.toBeat) applyMove(hand, passOf(hand.turn));
  const { history, cardCounts, legalMoves, hand: cards } = viewOf(hand, view.me);
  return { ...view, history, cardCounts, legalMoves, hand: cards, toBeat: null };
}

/** What the next hint will be, if this set wins its round. It must not be my last. */
export function nextLead(view: View, move: Move): readonly Card[] {
  const lead = expert(atNextLead(view, move));
  return "cards" in lead ? lead.cards : [];
}
