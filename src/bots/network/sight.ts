import { type Counts, countsOf } from "../../rules/cards.ts";
import type { Hand } from "../../rules/hand.ts";
import { legalMoves } from "../../rules/legality.ts";
import type { Move, Play } from "../../rules/moves.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import type { Rules } from "../../rules/options.ts";
import { stepOfPlay } from "../../rules/revolution.ts";
import { exchangeOf } from "../../rules/taxes.ts";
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
  /** My own exchange's cards, once they have moved. */
  readonly tribute: readonly Card[];
  readonly gift: readonly Card[];
  readonly memory: Memory;
  readonly moves: readonly Move[];
}

const NONE: readonly Card[] = [];

export function sightOfView(view: View): Sight {
  const { me, rules, phase, order, cardCounts, toBeat, tax } = view;
  const isDalmuti = me < order.length / 2;
  return {
    me,
    rules,
    phase,
    order,
    held: countsOf(view.hand),
    cardCounts,
    toBeat,
    tribute: (isDalmuti ? tax?.received : tax?.gave) ?? NONE,
    gift: (isDalmuti ? tax?.gave : tax?.received) ?? NONE,
    memory: new Memory(order.length, rules.highestRank, view.history),
    moves: view.legalMoves,
  };
}

/** `memory` must have seen the hand's moves so far. */
export function sightOfHand(hand: Hand, me: Player, memory: Memory): Sight {
  const exchange = exchangeOf(hand, me);
  return {
    me,
    rules: hand.rules,
    phase: hand.phase === "over" ? "play" : hand.phase,
    order: hand.order,
    held: hand.counts[me]!,
    cardCounts: hand.cardCounts,
    toBeat: hand.toBeat,
    tribute: exchange?.tribute ?? NONE,
    gift: exchange?.gift ?? NONE,
    memory,
    moves: legalMoves(hand, me),
  };
}

/** Lists the other players who have cards, in the order of their turns after mine. Returns how many. */
export function listOpponents({ me, order, cardCounts }: Sight, into: Int32Array): number {
  const step = stepOfPlay(order);
  let listed = 0;
  for (let player = (me + step) % order.length; player !== me; player = (player + step) % order.length) {
    if (cardCounts[player]! > 0) into[listed++] = player;
  }
  return listed;
}
