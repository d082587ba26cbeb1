import { type Counts, countsOf } from "../../rules/cards.ts";
import type { Hand } from "../../rules/hand.ts";
import { legalMoves } from "../../rules/legality.ts";
import type { Move, Play } from "../../rules/moves.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import type { Rules } from "../../rules/options.ts";
import { stepOfPlay } from "../../rules/revolution.ts";
import { exchangeOf, tradedCards } from "../../rules/taxes.ts";
import type { View } from "../../rules/view.ts";
import { Memory } from "./memory.ts";

/** A view with its history digested. Play-outs build one from the hand without copying anything. */
export interface Sight {
  readonly me: Player;
  readonly rules: Rules;
  readonly phase: View["phase"];
  readonly order: readonly Player[];
  readonly held: Readonly<Counts>;
  readonly cardCounts: readonly number[];
  readonly toBeat: Pick<Play, "player" | "cards"> | null;
  /** My Dalmuti, my Peon or the Merchant with whom I exchanged, and the cards that have gone to them. */
  readonly partner: Player;
  readonly gave: readonly Card[];
  /** What my Peon has paid me. */
  readonly tribute: readonly Card[];
  readonly memory: Memory;
  readonly moves: readonly Move[];
}

const NONE: readonly Card[] = [];

/** Where the Peons pay first, the gift may be some of their own cards again. */
function stillPaid({ taxes }: Rules, tribute: readonly Card[], gift: readonly Card[]): readonly Card[] {
  if (taxes !== "peon-first") return tribute;
  const left = [...tribute];
  for (const card of gift) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

export function sightOfView(view: View): Sight {
  const { me, rules, phase, order, cardCounts, toBeat, tax, traders } = view;
  const hasTraded = traders?.includes(me);
  const partner = hasTraded ? traders!.find((trader) => trader !== me)! : order.length - 1 - me;
  return {
    me,
    rules,
    phase,
    order,
    held: countsOf(view.hand),
    cardCounts,
    toBeat,
    partner,
    gave: tax ? (hasTraded || me < partner ? tax.gave : stillPaid(rules, tax.gave, tax.received)) : NONE,
    tribute: (!hasTraded && me < partner && tax?.received) || NONE,
    memory: new Memory(order.length, rules, view.history),
    moves: view.legalMoves,
  };
}

/** `memory` must have seen the hand's moves so far. */
export function sightOfHand(hand: Hand, me: Player, memory: Memory): Sight {
  const exchange = exchangeOf(hand, me);
  const traded = hand.trade && !exchange ? tradedCards(hand).find(({ from }) => from === me) : undefined;
  const isDalmuti = exchange?.dalmuti === me;
  return {
    me,
    rules: hand.rules,
    phase: hand.phase === "over" ? "play" : hand.phase,
    order: hand.order,
    held: hand.counts[me]!,
    cardCounts: hand.cardCounts,
    toBeat: hand.toBeat,
    partner: traded ? traded.to : hand.order.length - 1 - me,
    gave: traded
      ? [traded.card]
      : isDalmuti
        ? (exchange.gift ?? NONE)
        : stillPaid(hand.rules, exchange?.tribute ?? NONE, exchange?.gift ?? NONE),
    tribute: (isDalmuti && exchange.tribute) || NONE,
    memory,
    moves: legalMoves(hand, me),
  };
}

/** Lists the other players who have cards, in the order of their turns after mine. Returns how many. */
export function listOpponents({ me, order, cardCounts }: Sight, into: Int32Array): number {
  const step = stepOfPlay(order);
  let listed = 0;
  for (let turns = 1, player = me; turns < order.length; turns++) {
    player += step;
    if (player >= order.length) player -= order.length;
    if (cardCounts[player]! > 0) into[listed++] = player;
  }
  return listed;
}
