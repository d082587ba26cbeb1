import { type Counts, countsOf, JESTER } from "../rules/cards.ts";
import { worstToFollow } from "../rules/legality.ts";
import { callOf, isSameMove, type Move, offerOf, passOf, playOf, taxOf } from "../rules/moves.ts";
import type { Card, Player } from "../rules/numbers.ts";
import type { Rules } from "../rules/options.ts";
import { type Reflex, withReflex } from "../rules/playout.ts";
import { roleAt, taxPairs } from "../rules/roles.ts";
import type { View } from "../rules/view.ts";

export const easyPlay: Reflex = (me, counts, toBeat, rules) =>
  toBeat ? follow(me, counts, toBeat, rules) : lead(me, counts);

/** The fixed yardstick: it sheds its worst cards first and plays whenever it can. Its play must never change. */
export const easy = withReflex((view: View): Move => {
  const chosen =
    view.phase === "play"
      ? easyPlay(view.me, countsOf(view.hand), view.toBeat?.cards, view.rules)
      : open(view);
  if (view.legalMoves.includes(chosen)) return chosen;
  return view.legalMoves.find((move) => isSameMove(move, chosen)) ?? nextBest(view.legalMoves);
}, easyPlay);

/** Where the lab has withheld its usual move: the worst cards on offer, sparing Jesters, and a pass last. */
function nextBest(moves: readonly Move[]): Move {
  const shed = (move: Move): number =>
    "cards" in move
      ? move.cards.reduce((sum, card) => sum + (card === JESTER ? -JESTER : card), 0)
      : -Infinity;
  return moves.reduce((best, move) => (shed(move) > shed(best) ? move : best));
}

function open({ me, phase, order, hand, rules }: View): Move {
  const role = roleAt(order.indexOf(me), order.length);
  if (phase === "revolution") {
    return callOf(me, role === "greater-dalmuti" || role === "lesser-dalmuti" ? "decline" : "revolution");
  }
  if (role === "merchant") return offerOf(me, null);
  const { size } = taxPairs(order.length, rules)[me]!;
  const end = hand.findLastIndex((card) => card !== JESTER) + 1;
  return taxOf(me, hand[end - size]!, size > 1 ? hand[end - size + 1] : 0, size > 2 ? hand[end - 1] : 0);
}

function lead(me: Player, counts: Readonly<Counts>): Move {
  const worst = worstHeld(counts, JESTER);
  if (worst === 0) return playOf(me, JESTER, counts[JESTER]!, 0);
  return playOf(me, worst, counts[worst]!, worstHeld(counts, worst) === 0 ? counts[JESTER]! : 0);
}

function follow(me: Player, counts: Readonly<Counts>, toBeat: readonly Card[], rules: Rules): Move {
  const size = toBeat.length;
  const worst = worstToFollow(toBeat, rules);
  const than = Math.min(worst + 1, JESTER);
  const rank = worstHeld(counts, than, size) || worstHeld(counts, than, Math.max(1, size - counts[JESTER]!));
  if (rank === 0)
    return worst === JESTER && counts[JESTER]! >= size ? playOf(me, JESTER, size, 0) : passOf(me);
  const naturals = Math.min(size, counts[rank]!);
  return playOf(me, rank, naturals, size - naturals);
}

/** The worst rank that is better than `than` and held at least this often, or 0. */
export function worstHeld(counts: Readonly<Counts>, than: Card, copies = 1): Card {
  let rank = than - 1;
  while (rank > 0 && counts[rank]! < copies) rank--;
  return rank;
}
