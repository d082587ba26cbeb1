import type { Counts } from "./cards.ts";
import type { Lots } from "./lots.ts";
import type { Move, Play } from "./moves.ts";
import type { Card, Player } from "./numbers.ts";
import type { Rules } from "./options.ts";
import type { TaxPair } from "./roles.ts";

/** A hand goes through these in order, skipping the first two where they don't apply. */
export type Phase = "revolution" | "tax" | "play" | "over";

/** The taxes between one Dalmuti and their Peon. */
export interface Exchange extends TaxPair {
  /** The Peon's cards, once they have moved. */
  tribute: readonly Card[] | null;
  /** The Dalmuti's cards, once chosen. They move when the last Dalmuti has chosen. */
  gift: readonly Card[] | null;
}

/** The Merchants' exchange. Its cards move with the Dalmutis' gifts. */
export interface Trade {
  /** The highest Merchant, who chooses. */
  readonly merchant: Player;
  readonly chosen: boolean;
  /** Null until they have chosen, and if they want no exchange. */
  readonly partner: Player | null;
}

/**
 * The whole truth about a hand, as plain data that moves change in place. Show players a `View` instead.
 * A player is their rank at the deal, and keeps that index through a greater revolution.
 */
export interface Hand {
  readonly rules: Rules;
  phase: Phase;
  /** The players by present rank. */
  readonly order: Player[];
  /** Each player's cards. */
  readonly counts: Counts[];
  readonly cardCounts: number[];
  /** Who acts in the phases `revolution` and `play`. */
  turn: Player;
  toBeat: Play | null;
  readonly finished: Player[];
  /** Public moves only: revolution, play and pass. */
  readonly history: Move[];
  exchanges: Exchange[];
  trade: Trade | null;
  /** Under binding passes, those who have passed in this round: bit `1 << player` for each. */
  passed: number;
  readonly lots: Lots | null;
}

/** The players who may move now, ascending. */
export function waitingFor(hand: Hand): Player[] {
  if (hand.phase === "over") return [];
  if (hand.phase !== "tax") return [hand.turn];
  const waiting = hand.exchanges.filter(({ gift }) => gift === null).map(({ dalmuti }) => dalmuti);
  if (hand.trade?.chosen === false) waiting.push(hand.trade.merchant);
  return waiting;
}

/** A copy to try moves on. */
export function copyHand(hand: Hand): Hand {
  return {
    rules: hand.rules,
    phase: hand.phase,
    order: hand.order.slice(),
    counts: hand.counts.map((counts) => counts.slice()),
    cardCounts: hand.cardCounts.slice(),
    turn: hand.turn,
    toBeat: hand.toBeat,
    finished: hand.finished.slice(),
    history: hand.history.slice(),
    exchanges: hand.exchanges.map((exchange) => ({ ...exchange })),
    trade: hand.trade,
    passed: hand.passed,
    lots: hand.lots,
  };
}
