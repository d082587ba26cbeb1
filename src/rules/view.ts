import { cardsOf } from "./cards.ts";
import { copyHand, type Hand, waitingFor } from "./hand.ts";
import { legalMoves } from "./legality.ts";
import type { Move } from "./moves.ts";
import type { Card, Player } from "./numbers.ts";
import type { Rules } from "./options.ts";
import { exchangeOf, openTaxes, tradedCards, tradersOf } from "./taxes.ts";

/** All that one player may know. Changing it changes nothing in the game. */
export interface View {
  /** Whose view it is. */
  me: Player;
  /** As in a record: a rule that is left out is the standard game's. */
  rules: Rules;
  /** What is being chosen: whether to call a revolution, which cards to give or with whom to exchange, or what to play. */
  phase: "revolution" | "tax" | "play";
  /** The players by present rank. */
  order: Player[];
  /** Ascending. */
  hand: Card[];
  /** By player. */
  cardCounts: number[];
  /** Those who are out, in the order that they went out. */
  finished: Player[];
  /** Null on the lead, and before play. */
  toBeat: { player: Player; cards: Card[] } | null;
  /** Public moves only: revolution, play and pass. */
  history: Move[];
  /** The two Merchants who have exchanged a card, the highest first. Left out if none have. */
  traders?: Player[];
  /** My exchange, as Dalmuti, Peon or Merchant: null until cards move, and [] for a side yet to move. */
  tax: { gave: Card[]; received: Card[] } | null;
  /** Empty unless it is my turn. */
  legalMoves: Move[];
}

/**
 * Only the player who may call a revolution sees that phase. The others see the hand as it would open if nobody
 * could, with no legal moves yet. A finished hand is seen as phase `play` with no legal moves.
 */
export function viewOf(hand: Hand, me: Player): View {
  if (hand.phase !== "revolution" || hand.turn === me) return plainView(hand, me);
  const opened = copyHand(hand);
  openTaxes(opened);
  const view = plainView(opened, me);
  // Whoever moves next is not asked yet, nor shown a Peon's cards that a revolution would keep from them.
  return waitingFor(opened).includes(me) ? { ...plainView(hand, me), phase: view.phase } : view;
}

function plainView(hand: Hand, me: Player): View {
  const { toBeat } = hand;
  const view: View = {
    me,
    rules: { ...hand.rules },
    phase: hand.phase === "over" ? "play" : hand.phase,
    order: hand.order.slice(),
    hand: cardsOf(hand.counts[me]!),
    cardCounts: hand.cardCounts.slice(),
    finished: hand.finished.slice(),
    toBeat: toBeat && { player: toBeat.player, cards: copyCards(toBeat.cards) },
    history: hand.history.slice(),
    tax: taxSeenBy(hand, me),
    legalMoves: legalMoves(hand, me),
  };
  const traders = tradersOf(hand);
  if (traders) view.traders = traders;
  return view;
}

export function taxSeenBy(hand: Hand, me: Player): View["tax"] {
  const exchange = exchangeOf(hand, me);
  if (!exchange) return tradeSeenBy(hand, me);
  if (!exchange.tribute) return null;
  const tribute = copyCards(exchange.tribute);
  const gift = hand.phase === "tax" ? [] : copyCards(exchange.gift!);
  return me === exchange.dalmuti ? { gave: gift, received: tribute } : { gave: tribute, received: gift };
}

function tradeSeenBy(hand: Hand, me: Player): View["tax"] {
  const traded = tradedCards(hand);
  const gave = traded.find(({ from }) => from === me);
  return gave ? { gave: [gave.card], received: [traded.find(({ to }) => to === me)!.card] } : null;
}

/** `slice` takes a slow path on frozen arrays. */
function copyCards(cards: readonly Card[]): Card[] {
  const copy = new Array<Card>(cards.length);
  for (let i = 0; i < cards.length; i++) copy[i] = cards[i]!;
  return copy;
}
