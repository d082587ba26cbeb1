import { JESTER } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import { MAX_PLAYERS } from "../../rules/options.ts";
import { stepOfPlay } from "../../rules/revolution.ts";
import { roleIndex } from "./memory.ts";
import { Layout, type Network } from "./network.ts";
import { listOpponents, type Sight } from "./sight.ts";

/** Describes a decision to a network: first what all the moves share, then each move. */
export interface Features {
  readonly size: number;
  addState(network: Network, sight: Sight): void;
  /** Only after `addState` for the same sight. */
  addMove(network: Network, sight: Sight, move: Move): void;
}

/** Opponents past the first few in turn order share a seat; the last before me has one of their own. */
export const SEATS = 6;
export const seatOf = (index: number, opponents: number): number =>
  index > 0 && index === opponents - 1 ? SEATS - 1 : Math.min(index, SEATS - 2);

const CARD_STEPS = 13;
const cardStep = (cards: number): number =>
  cards <= 8 ? cards - 1 : cards <= 14 ? (cards + 7) >> 1 : cards <= 20 ? 11 : 12;
const sizeStep = (size: number): number => Math.min(size, 6) - 1;
/** The first of a rank's rows, where it has one for each count that it can have. */
const byCount = (rank: Card, count: number): number => ((rank * (rank - 1)) >> 1) + count - 1;

const layout = new Layout();
const COUNTS = byCount(JESTER, 2) + 1;
const HELD = layout.block(COUNTS);
const UNSEEN = layout.block(COUNTS);
const OPPONENTS = layout.block(MAX_PLAYERS - 1);
const MY_ROLE = layout.block(5);
const THEIR_CARDS = layout.block(SEATS, CARD_STEPS);
const THEIR_ROLE = layout.block(SEATS, 5);
const LEADING = layout.block();
const TO_BEAT = layout.block(6, JESTER);
/** By how many opponents are still to answer the set after me. */
const STILL_TO_ANSWER = layout.block(6);
const OWNER_CARDS = layout.block(CARD_STEPS + 1);
const PLAYED = layout.block(6, JESTER);
const JESTERS_PLAYED = layout.block(2);
const CARDS_LEFT = layout.block(CARD_STEPS + 1);
const SETS_LEFT = layout.block(JESTER);
const BEATEN_BY = layout.block(4, 8);
const LEFT_OF_RANK = layout.block(2, 4);
const PASS = layout.block();
const GIVEN = layout.block(JESTER);
const CALL = layout.block(2, 5);

const opponents = new Int32Array(MAX_PLAYERS);
let sets = 0;

function addState(network: Network, sight: Sight): void {
  const { me, order, held, cardCounts, toBeat, memory } = sight;
  sets = 0;
  for (let rank = 1; rank <= JESTER; rank++) {
    const unseen = memory.unplayed[rank]! - held[rank]!;
    if (unseen > 0) network.add(UNSEEN + byCount(rank, unseen));
    if (held[rank] === 0) continue;
    network.add(HELD + byCount(rank, held[rank]!));
    if (rank < JESTER) sets++;
  }
  const count = listOpponents(sight, opponents);
  network.add(OPPONENTS + count - 1);
  network.add(MY_ROLE + roleIndex(order, me));
  for (let i = 0; i < count; i++) {
    const seat = seatOf(i, count);
    network.add(THEIR_CARDS + seat * CARD_STEPS + cardStep(cardCounts[opponents[i]!]!));
    network.add(THEIR_ROLE + seat * 5 + roleIndex(order, opponents[i]!));
  }
  if (toBeat === null) {
    if (sight.phase === "play") network.add(LEADING);
    return;
  }
  network.add(TO_BEAT + sizeStep(toBeat.cards.length) * JESTER + toBeat.cards[0]! - 1);
  network.add(OWNER_CARDS + cardStep(cardCounts[toBeat.player]!) + 1);
  network.add(STILL_TO_ANSWER + Math.min(stillToAnswer(sight, toBeat.player), 5));
}

/** How many opponents with cards have a turn between mine and `owner`'s. */
export function stillToAnswer({ me, order, cardCounts }: Sight, owner: Player): number {
  const step = stepOfPlay(order);
  let count = 0;
  for (let player = (me + step) % order.length; player !== owner; player = (player + step) % order.length) {
    if (cardCounts[player]! > 0) count++;
  }
  return count;
}

function addMove(network: Network, sight: Sight, move: Move): void {
  const { me, order, held } = sight;
  let cardsLeft = sight.cardCounts[me]!;
  let setsLeft = sets;
  if (move.type === "play" || move.type === "tax") {
    const { cards } = move;
    const rank = cards[0]!;
    const last = cards[cards.length - 1]!;
    let ofRank = cards.length;
    while (cards[ofRank - 1] !== rank) ofRank--;
    cardsLeft -= cards.length;
    setsLeft -= takeFromHand(network, rank, held[rank]!, ofRank);
    if (last !== rank) setsLeft -= takeFromHand(network, last, held[last]!, cards.length - ofRank);
    if (move.type === "tax") {
      for (const card of cards) network.add(GIVEN + card - 1);
    } else {
      network.add(PLAYED + sizeStep(cards.length) * JESTER + rank - 1);
      if (last !== rank) network.add(JESTERS_PLAYED + cards.length - ofRank - 1);
      network.add(LEFT_OF_RANK + (sight.toBeat ? 4 : 0) + Math.min(held[rank]! - ofRank, 3));
      network.add(
        BEATEN_BY + (Math.min(cards.length, 4) - 1) * 8 + unseenSetsBeating(sight, rank, cards.length),
      );
    }
  } else if (move.type === "pass") network.add(PASS);
  else network.add(CALL + (move.type === "revolution" ? 5 : 0) + roleIndex(order, me));
  network.add(CARDS_LEFT + cardStep(cardsLeft) + 1);
  network.add(SETS_LEFT + setsLeft);
}

/** Turns the state's hand into the hand after the move. Returns 1 if that is the end of a set. */
function takeFromHand(network: Network, rank: Card, held: number, taken: number): number {
  network.add(HELD + byCount(rank, held), -1);
  if (taken < held) network.add(HELD + byCount(rank, held - taken));
  return taken === held && rank < JESTER ? 1 : 0;
}

/** 0 for none, 1 if only with Jesters, and otherwise one more than the number of ranks, up to 7. */
function unseenSetsBeating({ held, memory }: Sight, rank: Card, size: number): number {
  const jesters = memory.unplayed[JESTER]! - held[JESTER]!;
  let natural = 0;
  let wild = 0;
  for (let better = 1; better < rank; better++) {
    const unseen = memory.unplayed[better]! - held[better]!;
    if (unseen >= size) natural++;
    if (unseen > 0 && unseen + jesters >= size) wild = 1;
  }
  return Math.min(natural + wild, 7);
}

/** What is on the table, with no inference from how anyone has played. */
export const plainFeatures: Features = { size: layout.size, addState, addMove };
