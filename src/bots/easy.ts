import { JESTER } from "../rules/cards.ts";
import { callOf, type Move, type Play, passOf, playOf, taxOf } from "../rules/moves.ts";
import { roleAt } from "../rules/roles.ts";
import type { View } from "../rules/view.ts";

/** The fixed yardstick: it sheds its worst cards first and plays whenever it can. Its play must never change. */
export function easy(view: View): Move {
  if (view.phase === "play") return view.toBeat === null ? lead(view) : follow(view);
  const role = roleAt(view.order.indexOf(view.me), view.order.length);
  if (view.phase === "revolution") {
    return callOf(
      view.me,
      role === "greater-dalmuti" || role === "lesser-dalmuti" ? "decline" : "revolution",
    );
  }
  const worst = naturalsIn(view.hand) - 1;
  return role === "greater-dalmuti"
    ? taxOf(view.me, view.hand[worst - 1]!, view.hand[worst]!)
    : taxOf(view.me, view.hand[worst]!);
}

function naturalsIn(hand: readonly number[]): number {
  let naturals = hand.length;
  while (naturals > 0 && hand[naturals - 1] === JESTER) naturals--;
  return naturals;
}

function lead({ me, hand }: View): Move {
  const naturals = naturalsIn(hand);
  if (naturals === 0) return playOf(me, JESTER, hand.length, 0);
  const rank = hand[naturals - 1]!;
  const first = hand.indexOf(rank);
  return playOf(me, rank, naturals - first, first === 0 ? hand.length - naturals : 0);
}

function follow({ me, legalMoves }: View): Move {
  let best: Play | undefined;
  for (const move of legalMoves) if (move.type === "play" && (!best || isCheaper(move, best))) best = move;
  return best ?? passOf(me);
}

/** No Jesters if possible; then the worst rank; then the fewest Jesters. */
function isCheaper({ cards }: Play, { cards: other }: Play): boolean {
  const last = cards.length - 1;
  if ((cards[last] === JESTER) !== (other[last] === JESTER)) return other[last] === JESTER;
  return cards[0] === other[0] ? naturalsIn(cards) > naturalsIn(other) : cards[0]! > other[0]!;
}
