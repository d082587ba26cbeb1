import { JESTER } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import type { View } from "../../rules/view.ts";

/** Cards picked from the hand. In play it is always empty or a legal set. */
export type Selection = readonly Card[];

export const copiesOf = (cards: Selection, rank: Card): number =>
  cards.filter((card) => card === rank).length;
const naturals = (set: Selection): number => copiesOf(set, set[0]!);
const jesters = (set: Selection): number => set.length - naturals(set);

function choices({ legalMoves }: View): Selection[] {
  return legalMoves.flatMap((move) => ("cards" in move ? [move.cards] : []));
}

function setsOf(view: View, rank: Card | undefined): Selection[] {
  return choices(view).filter((set) => set[0] === rank);
}

export function canUse(view: View, rank: Card): boolean {
  return choices(view).some((cards) => cards.includes(rank));
}

export function moveOf(view: View, selection: Selection): Move | undefined {
  const cards = String(selection.toSorted((a, b) => a - b));
  return view.legalMoves.find((move) => "cards" in move && String(move.cards) === cards);
}

/** The selection after a tap on a rank. It is the same array if the tap can do nothing. */
export function tap(view: View, selection: Selection, rank: Card): Selection {
  if (!canUse(view, rank)) return selection;
  if (view.phase === "tax") return tapGift(view, selection, rank);
  if (rank === selection[0]) return [];
  if (rank === JESTER && selection.length > 0) return nextJesters(view, selection);
  const sets = setsOf(view, rank);
  const plainest = sets.toSorted((a, b) => naturals(b) - naturals(a) || jesters(a) - jesters(b))[0];
  return sets.find((set) => set.length === view.hand.length) ?? plainest ?? selection;
}

/** The set with one more or one fewer of its rank. In following, a Jester makes up the difference. */
export function resized(view: View, selection: Selection, by: 1 | -1): Selection | undefined {
  if (view.phase !== "play") return undefined;
  return setsOf(view, selection[0]).find(
    (set) =>
      naturals(set) === naturals(selection) + by && (view.toBeat || jesters(set) === jesters(selection)),
  );
}

/** The next rank to the left or right that can be played. */
export function neighbour(view: View, selection: Selection, by: 1 | -1): Card | undefined {
  const ranks = [...new Set(choices(view).map((set) => set[0]!))];
  const from = ranks.indexOf(selection[0]!);
  return from < 0 ? ranks.at(by === 1 ? 0 : -1) : ranks.at((from + by) % ranks.length);
}

function nextJesters(view: View, selection: Selection): Selection {
  const sets = setsOf(view, selection[0])
    .filter((set) => view.toBeat || naturals(set) === naturals(selection))
    .sort((a, b) => jesters(a) - jesters(b));
  if (sets.length < 2) return selection;
  return sets.find((set) => jesters(set) > jesters(selection)) ?? sets[0]!;
}

/** Each tap adds a card, in place of the earliest once there are enough. One tap too many puts the rank back. */
function tapGift(view: View, selection: Selection, rank: Card): Selection {
  const size = choices(view)[0]!.length;
  const taken = copiesOf(selection, rank);
  if (taken === copiesOf(view.hand, rank) || (taken > 0 && selection.length === size)) {
    return selection.filter((card) => card !== rank);
  }
  return [...selection, rank].slice(-size);
}

export type Obstacle = "notLower" | "tooFew" | "jesterAlone" | "jesterFixed" | "lesson";

/** Why a tap on this rank did nothing, on the player's own turn. */
export function obstacle({ toBeat, hand }: View, selection: Selection, rank: Card): Obstacle {
  if (toBeat === null) return "lesson";
  if (rank === JESTER) return selection.length > 0 ? "jesterFixed" : "jesterAlone";
  if (rank >= toBeat.cards[0]!) return "notLower";
  return copiesOf(hand, rank) + copiesOf(hand, JESTER) < toBeat.cards.length ? "tooFew" : "lesson";
}
