import { cardsOf } from "./cards.ts";
import type { Exchange, Hand } from "./hand.ts";
import type { Tax } from "./moves.ts";
import type { Card, Player } from "./numbers.ts";
import { taxPairs } from "./roles.ts";

/** Moves on to the taxes, or straight to play where there are none. */
export function openTaxes(hand: Hand): void {
  hand.turn = hand.order[0]!;
  if (hand.rules.taxes === "none") {
    hand.phase = "play";
    return;
  }
  hand.phase = "tax";
  hand.exchanges = taxPairs(hand.order.length).map(({ dalmuti, peon, size }) => ({
    dalmuti,
    peon,
    size,
    tribute: null,
    gift: null,
  }));
  if (hand.rules.taxes === "peon-first") for (const exchange of hand.exchanges) payTribute(hand, exchange);
}

export function exchangeOf(hand: Hand, player: Player): Exchange | undefined {
  for (const exchange of hand.exchanges) {
    if (exchange.dalmuti === player || exchange.peon === player) return exchange;
  }
}

export function chooseGift(hand: Hand, tax: Tax): void {
  exchangeOf(hand, tax.player)!.gift = [...tax.cards];
  if (hand.exchanges.some(({ gift }) => gift === null)) return;
  for (const exchange of hand.exchanges) {
    if (exchange.tribute === null) payTribute(hand, exchange);
    handOver(hand, exchange.gift!, exchange.dalmuti, exchange.peon);
  }
  hand.phase = "play";
}

function payTribute(hand: Hand, exchange: Exchange): void {
  exchange.tribute = cardsOf(hand.counts[exchange.peon]!).slice(0, exchange.size);
  handOver(hand, exchange.tribute, exchange.peon, exchange.dalmuti);
}

function handOver(hand: Hand, cards: readonly Card[], from: number, to: number): void {
  for (const card of cards) {
    hand.counts[from]![card]!--;
    hand.counts[to]![card]!++;
  }
  hand.cardCounts[from]! -= cards.length;
  hand.cardCounts[to]! += cards.length;
}
