import { countsOf, JESTER } from "../../rules/cards.ts";
import { canBeat } from "../../rules/legality.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import { isGreaterRevolution } from "../../rules/revolution.ts";
import { taxPairs } from "../../rules/roles.ts";
import type { View } from "../../rules/view.ts";
import { unseenCards } from "../unseen.ts";

/** A fact about a move in its position. None is a guess: each follows from the view alone. */
export type Reason =
  | { code: "goesOut" | "unbeatable" | "nobodyHasEnough" | "shedsWorst" | "wholeSet" | "usesJesters" }
  | { code: "shedsMany"; count: number }
  | { code: "fewBeat"; count: number }
  | { code: "splits"; kept: readonly Card[] }
  | { code: "blocks"; count: number }
  | { code: "forced" | "wouldSplit" | "splitOrJester" | "needsJesters" }
  | { code: "saves"; kept: readonly Card[] }
  | { code: "taxClears"; count: number }
  | { code: "taxKeepsBest"; kept: readonly Card[] }
  | { code: "taxThins" }
  | { code: "takesThrone" | "escapesTaxes" | "cancelsTaxes" | "keepsTaxes" | "keepsSecret" };

export function reasonFor(view: View, move: Move): Reason {
  if (move.type === "play") return reasonToPlay(view, move.cards);
  if (move.type === "tax") return reasonToGive(view, move.cards);
  if (move.type === "pass") return reasonToPass(view);
  const { me, order } = view;
  const pairs = view.rules.taxes === "none" ? [] : taxPairs(order.length);
  if (move.type === "decline")
    return { code: pairs.some(({ dalmuti }) => dalmuti === me) ? "keepsTaxes" : "keepsSecret" };
  if (isGreaterRevolution(me, order.length)) return { code: "takesThrone" };
  return { code: pairs.some(({ peon }) => peon === me) ? "escapesTaxes" : "cancelsTaxes" };
}

function leftOfRank({ hand }: View, cards: readonly Card[]): Card[] {
  return hand.filter((card) => card === cards[0]).slice(countsOf(cards)[cards[0]!]);
}

const isWild = (cards: readonly Card[]): boolean => cards[0] !== JESTER && cards.includes(JESTER);

function reasonToPlay(view: View, cards: readonly Card[]): Reason {
  const { hand, me, cardCounts, toBeat } = view;
  if (cards.length === hand.length) return { code: "goesOut" };
  const unseen = unseenCards(view);
  if (!canBeat(unseen, cards)) return { code: "unbeatable" };
  if (cardCounts.every((count, player) => player === me || count < cards.length))
    return { code: "nobodyHasEnough" };

  const kept = leftOfRank(view, cards);
  const theirs = toBeat ? cardCounts[toBeat.player]! : 0;
  if (theirs > 0 && theirs <= 3) return { code: "blocks", count: theirs };
  if (kept.length === 0 && cards[0] === hand.findLast((card) => card !== JESTER))
    return { code: "shedsWorst" };
  const rivals = unseen.filter(
    (count, rank) => rank < cards[0]! && count > 0 && count + unseen[JESTER]! >= cards.length,
  );
  if (rivals.length <= 2) return { code: "fewBeat", count: rivals.length };
  if (kept.length > 0) return { code: "splits", kept };
  if (isWild(cards)) return { code: "usesJesters" };
  return cards.length >= 3 ? { code: "shedsMany", count: cards.length } : { code: "wholeSet" };
}

function reasonToPass(view: View): Reason {
  const sets = view.legalMoves.flatMap((move) => (move.type === "play" ? [move.cards] : []));
  if (sets.length === 0) return { code: "forced" };
  if (sets.every(isWild)) return { code: "needsJesters" };
  const whole = sets.findLast((cards) => !isWild(cards) && leftOfRank(view, cards).length === 0);
  if (whole) return { code: "saves", kept: whole };
  return { code: sets.some(isWild) ? "splitOrJester" : "wouldSplit" };
}

function reasonToGive({ hand }: View, cards: readonly Card[]): Reason {
  const held = countsOf(hand);
  const cleared = countsOf(cards).filter((count, rank) => count > 0 && count === held[rank]).length;
  if (cleared > 0) return { code: "taxClears", count: cleared };
  return cards.includes(hand[0]!)
    ? { code: "taxThins" }
    : { code: "taxKeepsBest", kept: hand.filter((card) => card === hand[0]) };
}
