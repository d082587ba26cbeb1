import { cardsOf } from "./cards.ts";
import type { Exchange, Hand } from "./hand.ts";
import type { Offer, Tax } from "./moves.ts";
import type { Card, Player } from "./numbers.ts";
import { exchangingMerchants, taxPairs } from "./roles.ts";

/** Moves on to the taxes, or straight to play where there are none. */
export function openTaxes(hand: Hand): void {
  if (hand.rules.taxes === "none") {
    openPlay(hand);
    return;
  }
  hand.turn = hand.order[0]!;
  hand.phase = "tax";
  hand.exchanges = taxPairs(hand.order.length, hand.rules).map(({ dalmuti, peon, size }) => ({
    dalmuti,
    peon,
    size,
    tribute: null,
    gift: null,
  }));
  const merchant = exchangingMerchants(hand.order.length, hand.rules)[0];
  if (merchant !== undefined) hand.trade = { merchant, chosen: false, partner: null };
  if (hand.rules.taxes === "peon-first") for (const exchange of hand.exchanges) payTribute(hand, exchange);
}

export function openPlay(hand: Hand): void {
  const { firstLead } = hand.rules;
  hand.turn = firstLead === "lot" ? hand.lots!.leader! : hand.order.at(firstLead === "peon" ? -1 : 0)!;
  hand.phase = "play";
}

export function exchangeOf(hand: Hand, player: Player): Exchange | undefined {
  for (const exchange of hand.exchanges) {
    if (exchange.dalmuti === player || exchange.peon === player) return exchange;
  }
}

export function chooseGift(hand: Hand, tax: Tax): void {
  exchangeOf(hand, tax.player)!.gift = [...tax.cards];
  settle(hand);
}

export function choosePartner(hand: Hand, { player, partner }: Offer): void {
  hand.trade = { merchant: player, chosen: true, partner };
  settle(hand);
}

/** The highest Merchant and their partner, once they have exchanged. Everyone knows who they are. */
export function tradersOf({ trade, phase }: Hand): Player[] | undefined {
  if (trade && trade.partner !== null && phase !== "tax") return [trade.merchant, trade.partner];
}

/** A card that went from one Merchant to the other. */
export interface Traded {
  from: Player;
  to: Player;
  card: Card;
}

/** The highest Merchant's card and then their partner's, once they have changed hands. */
export function tradedCards(hand: Hand): Traded[] {
  const traders = tradersOf(hand);
  if (!traders) return [];
  const [merchant, partner] = traders as [Player, Player];
  const drawn = hand.lots!.merchants!;
  return [
    { from: merchant, to: partner, card: drawn[0]! },
    { from: partner, to: merchant, card: drawn[partner - merchant]! },
  ];
}

/** All cards change hands at once, when the last choice has been made. */
function settle(hand: Hand): void {
  if (hand.exchanges.some(({ gift }) => gift === null) || hand.trade?.chosen === false) return;
  for (const exchange of hand.exchanges) {
    if (exchange.tribute === null) payTribute(hand, exchange);
    handOver(hand, exchange.gift!, exchange.dalmuti, exchange.peon);
  }
  openPlay(hand);
  for (const { from, to, card } of tradedCards(hand)) handOver(hand, [card], from, to);
}

/** What a Peon pays from these cards, which are ascending. */
export function tributeOf(cards: readonly Card[], size: number): Card[] {
  return cards.slice(0, size);
}

function payTribute(hand: Hand, exchange: Exchange): void {
  exchange.tribute = tributeOf(cardsOf(hand.counts[exchange.peon]!), exchange.size);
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
