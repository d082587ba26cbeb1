import { countsOf, holds, isSameCards, JESTER } from "../../../rules/cards.ts";
import { worstToFollow } from "../../../rules/legality.ts";
import type { Move } from "../../../rules/moves.ts";
import type { Card } from "../../../rules/numbers.ts";
import type { View } from "../../../rules/view.ts";

/** Cards picked from the hand. In play it is empty, a legal set, or Jesters that wait for a number. */
export type Selection = readonly Card[];

export const copiesOf = (cards: Selection, number: Card): number =>
  cards.filter((card) => card === number).length;
const naturals = (set: Selection): number => copiesOf(set, set[0]!);
const jesters = (set: Selection): number => set.length - naturals(set);

function choices({ legalMoves }: View): Selection[] {
  return legalMoves.flatMap((move) => ("cards" in move ? [move.cards] : []));
}

function setsOf(view: View, number: Card | undefined): Selection[] {
  return choices(view).filter((set) => set[0] === number);
}

export function canUse(view: View, number: Card): boolean {
  return choices(view).some((cards) => cards.includes(number));
}

export function moveOf(view: View, selection: Selection): Move | undefined {
  return view.legalMoves.find((move) => "cards" in move && isSameCards(move.cards, selection));
}

/** The selection after a tap on a number. It is the same array if the tap can do nothing. */
export function tap(view: View, selection: Selection, number: Card): Selection {
  if (!canUse(view, number)) return selection;
  if (view.phase === "tax") return tapGift(view, selection, number);
  const waiting = selection[0] === JESTER ? selection.length : 0;
  if (number === JESTER)
    return selection.length > waiting ? nextJesters(view, selection) : moreJesters(view, waiting);
  if (number === selection[0]) return [];
  const sets = setsOf(view, number).sort((a, b) => naturals(b) - naturals(a) || jesters(a) - jesters(b));
  return (
    sets.find((set) => set.length === view.hand.length) ??
    sets.find((set) => jesters(set) >= waiting) ??
    sets[0]!
  );
}

/** The same, where there is no − to tap: in a lead, each further tap on the chosen number takes one fewer. */
export function tapCountingDown(view: View, selection: Selection, number: Card): Selection {
  const fewer = number === selection[0] && countsDown(view, selection) && resized(view, selection, -1);
  return fewer || tap(view, selection, number);
}

export function countsDown(view: View, selection: Selection): boolean {
  const leading = view.phase === "play" && view.toBeat === null && selection[0] !== JESTER;
  return leading && resized(view, selection, -1) !== undefined;
}

/** Jesters tapped first are taken one by one, and then put back. The last two cards go together. */
function moreJesters(view: View, taken: number): Selection {
  const most = Math.max(...choices(view).map((set) => copiesOf(set, JESTER)));
  if (taken === most) return [];
  return Array<Card>(most === view.hand.length ? most : taken + 1).fill(JESTER);
}

/** The set with one more or one fewer of its number, or the gift with one card more or fewer. In following, a Jester makes up the difference. */
export function resized(view: View, selection: Selection, by: 1 | -1): Selection | undefined {
  if (view.phase === "tax") {
    if (by === -1) return selection.slice(0, -1);
    const more = [selection.at(-1) ?? JESTER, ...view.hand.toReversed()].map((card) => [...selection, card]);
    return more.find((gift) => gift.length <= choices(view)[0]!.length && holds(countsOf(view.hand), gift));
  }
  return setsOf(view, selection[0]).find(
    (set) =>
      naturals(set) === naturals(selection) + by && (view.toBeat || jesters(set) === jesters(selection)),
  );
}

/** The selection moved to the next number on the left or right that can be used. Of a gift, the last card moves. */
export function shifted(view: View, selection: Selection, by: 1 | -1): Selection {
  const giving = view.phase === "tax";
  const kept = giving ? selection.slice(0, -1) : [];
  const numbers = [...new Set(view.hand)].filter((card) =>
    giving
      ? canUse(view, card) && copiesOf(kept, card) < copiesOf(view.hand, card)
      : setsOf(view, card).length > 0,
  );
  const from = numbers.indexOf(selection.at(giving ? -1 : 0)!);
  const next = numbers.at(from < 0 ? Math.min(by, 0) : (from + by) % numbers.length);
  if (next === undefined) return selection;
  return giving ? [...kept, next] : tap(view, [], next);
}

function nextJesters(view: View, selection: Selection): Selection {
  const sets = setsOf(view, selection[0])
    .filter((set) => view.toBeat || naturals(set) === naturals(selection))
    .sort((a, b) => jesters(a) - jesters(b));
  if (sets.length < 2) return selection;
  return sets.find((set) => jesters(set) > jesters(selection)) ?? sets[0]!;
}

/** Each tap adds a card, in place of the earliest once there are enough. One tap too many puts the number back. */
function tapGift(view: View, selection: Selection, number: Card): Selection {
  const size = choices(view)[0]!.length;
  const taken = copiesOf(selection, number);
  if (taken === copiesOf(view.hand, number) || (taken > 0 && selection.length === size)) {
    return selection.filter((card) => card !== number);
  }
  return [...selection, number].slice(-size);
}

type Obstacle = "notLower" | "higher" | "tooFew" | "jesterAlone" | "jesterFixed";

/** Why a tap on this number did nothing, on the player's own turn. Null if the rules allow it, and only a guide does not. */
export function obstacle({ toBeat, hand, rules }: View, selection: Selection, number: Card): Obstacle | null {
  if (toBeat === null) return null;
  if (number === JESTER) return selection.length > 0 ? "jesterFixed" : "jesterAlone";
  if (number > worstToFollow(toBeat.cards, rules)) return rules.ties === "allowed" ? "higher" : "notLower";
  return copiesOf(hand, number) + copiesOf(hand, JESTER) < toBeat.cards.length ? "tooFew" : null;
}
