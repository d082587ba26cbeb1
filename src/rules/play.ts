import { countsOf, isCard, JESTER } from "./cards.ts";
import type { Deal } from "./deal.ts";
import type { Hand } from "./hand.ts";
import { checkMove, type Refusal } from "./legality.ts";
import { drawLots, faultInLots, type Lots } from "./lots.ts";
import { type Move, type Play, tidyMove } from "./moves.ts";
import { checkPlayers, type Rules, rulesOf } from "./options.ts";
import type { Random } from "./random.ts";
import { isGreaterRevolution, mayRevolt, stepOfPlay } from "./revolution.ts";
import { chooseGift, choosePartner, openPlay, openTaxes } from "./taxes.ts";

/**
 * Opens a hand. The deal need not hold the whole deck, so that a position can be set up with a few cards each.
 * A view doesn't tell which cards were left out, so a bot's count of the others' cards is then off.
 * A first lead by lot and the Merchants' exchange need `chance`: a source of randomness, or lots already drawn.
 * Throws a `RangeError` for a number of players, an option, a card or a lot out of range.
 */
export function startHand(
  deal: Deal,
  options: Partial<Rules> = {},
  chance: Random | Lots | null = null,
): Hand {
  checkPlayers(deal.length);
  const rules = rulesOf(options);
  const faulty = deal.findIndex(isNoHand);
  if (faulty >= 0) throw new RangeError(`deal[${faulty}] must hold one or more cards from 1 to ${JESTER}.`);
  const lots = typeof chance === "function" ? drawLots(deal, rules, chance) : chance;
  const fault = faultInLots(deal, rules, lots);
  if (fault)
    throw new RangeError(lots ? fault : "These rules draw lots: give startHand a source of randomness.");

  const counts = deal.map(countsOf);
  const holder = counts.findIndex((held) => held[JESTER] === 2);
  const hand: Hand = {
    rules,
    phase: "revolution",
    order: deal.map((_, player) => player),
    counts,
    cardCounts: deal.map((cards) => cards.length),
    turn: holder,
    toBeat: null,
    finished: [],
    history: [],
    exchanges: [],
    trade: null,
    passed: 0,
    lots,
  };
  if (holder < 0 || !mayRevolt(holder, deal.length, rules)) openTaxes(hand);
  return hand;
}

function isNoHand(cards: readonly number[]): boolean {
  for (let i = 0; i < cards.length; i++) if (!isCard(cards[i]!)) return true;
  return cards.length === 0;
}

/** Makes a move from any source. A refused move changes nothing. */
export function tryMove(hand: Hand, move: Move): Refusal | null {
  const refusal = checkMove(hand, move);
  if (refusal === null) applyMove(hand, tidyMove(move));
  return refusal;
}

/** Makes one of `legalMoves`, unchecked. */
export function applyMove(hand: Hand, move: Move): void {
  switch (move.type) {
    case "pass":
    case "play":
      takeTurn(hand, move);
      break;
    case "tax":
      chooseGift(hand, move);
      break;
    case "exchange":
      choosePartner(hand, move);
      break;
    case "decline":
      openTaxes(hand);
      break;
    case "revolution":
      hand.history.push(move);
      if (isGreaterRevolution(move.player, hand.order.length)) hand.order.reverse();
      openPlay(hand);
      break;
    default:
      move satisfies never;
  }
}

/** Plays or passes, unchecked. */
export function takeTurn(hand: Hand, move: Move): void {
  hand.history.push(move);
  if (move.type === "play") playSet(hand, move);
  else {
    if (hand.rules.passing === "binding") hand.passed |= 1 << move.player;
    passTurn(hand);
  }
}

function playSet(hand: Hand, play: Play): void {
  const { player, cards } = play;
  const counts = hand.counts[player]!;
  for (let i = 0; i < cards.length; i++) counts[cards[i]!]!--;
  hand.cardCounts[player]! -= cards.length;
  if (hand.cardCounts[player] === 0) hand.finished.push(player);
  hand.toBeat = play;
  passTurn(hand);
  if (hand.finished.length === hand.order.length - 1) {
    hand.finished.push(hand.turn);
    hand.toBeat = null;
    hand.phase = "over";
  }
}

/** Finds the next player with cards who is not bound by a pass. The round ends on reaching whoever played last, out or not. */
function passTurn(hand: Hand): void {
  const { order, cardCounts } = hand;
  const lastToPlay = hand.toBeat!.player;
  const step = stepOfPlay(order);
  let player = hand.turn;
  do {
    player += step;
    if (player >= order.length) player -= order.length;
    if (player === lastToPlay) {
      hand.toBeat = null;
      hand.passed = 0;
    }
  } while (cardCounts[player] === 0 || hand.passed & (1 << player));
  hand.turn = player;
}
