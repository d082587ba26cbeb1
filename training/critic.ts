import { RANKS } from "../src/bots/network/memory.ts";
import { Layout, type Network } from "../src/bots/network/network.ts";
import { JESTER } from "../src/rules/cards.ts";
import type { Hand } from "../src/rules/hand.ts";
import type { Player } from "../src/rules/numbers.ts";
import { MAX_PLAYERS } from "../src/rules/options.ts";
import { stepOfPlay } from "../src/rules/revolution.ts";

// The critic sees every hand. It gives each player a strength, and expects one to go out before another
// by the logistic of the difference.

const layout = new Layout();
const PLAYING = layout.block(MAX_PLAYERS);
const FEWEST_SETS = layout.block(JESTER);
const MEAN_SETS = layout.block(JESTER);
const TO_BEAT = layout.block(5, 5);
const SET = layout.block(6, JESTER);
const BEATERS_AND_OPENINGS = layout.block(4, 5, 5);
const RIVALS = layout.block(4, 8);
const SETS_AND_WINNERS = layout.block(JESTER, 5);
const JESTERS = layout.block(2, JESTER);
const CARDS = layout.block(21);
const TURN = layout.block(2, MAX_PLAYERS);
const LOSERS = layout.block(4, 8);
const ANSWER = layout.block(6, 4, 3);
const OWNER = layout.block(5, 4);
export const CRITIC_FEATURES = layout.size;

const SIZES = 16;
const playing = new Int32Array(MAX_PLAYERS);
const setCounts = new Int32Array(MAX_PLAYERS);
/** By place in the turn order and size, the best rank of which they could make a set. */
const best = new Int32Array(MAX_PLAYERS * SIZES);
/** By size and rank, how many whole sets there are of that rank or better. Sizes from 5 up count as one. */
const setsUpTo = new Int32Array(6 * RANKS);
const ownSets = new Int32Array(6);
const ownSetsSoFar = new Int32Array(6);

export interface Outlook {
  /** Those with cards, in the order that the network scored them. */
  playing: Player[];
  /** Every player's expected place, from 0. */
  places: number[];
}

export function judge(network: Network, hand: Hand): Outlook {
  const count = survey(hand);
  let fewest = JESTER - 1;
  let total = 0;
  let answers = 0;
  const toBeat = hand.toBeat?.cards;
  for (let i = 0; i < count; i++) {
    fewest = Math.min(fewest, setCounts[i]!);
    total += setCounts[i]!;
    if (toBeat && playing[i] !== hand.toBeat!.player && best[i * SIZES + toBeat.length]! < toBeat[0]!)
      answers++;
  }
  network.add(PLAYING + count - 1);
  network.add(FEWEST_SETS + fewest);
  network.addBetween(MEAN_SETS, total / count, JESTER - 1);
  if (toBeat) network.add(TO_BEAT + (Math.min(toBeat.length, 5) - 1) * 5 + Math.min(answers, 4));
  network.endState();

  const outlook: Outlook = { playing: [], places: hand.order.map(() => hand.finished.length) };
  for (let place = 0; place < hand.finished.length; place++) outlook.places[hand.finished[place]!] = place;
  const odds: number[] = [];
  for (let i = 0; i < count; i++) {
    addPlayer(network, hand, i, count, answers);
    outlook.playing.push(playing[i]!);
    odds.push(Math.exp(network.endCandidate()));
    for (let other = 0; other < i; other++) {
      const behind = odds[other]! / (odds[other]! + odds[i]!);
      outlook.places[playing[i]!]! += behind;
      outlook.places[playing[other]!]! += 1 - behind;
    }
  }
  return outlook;
}

/** Fills the tables above, and returns how many players have cards. */
function survey({ order, turn, counts, cardCounts }: Hand): number {
  const step = stepOfPlay(order);
  let count = 0;
  best.fill(RANKS);
  setsUpTo.fill(0);
  for (let i = 0, player = turn; i < order.length; i++, player = (player + step) % order.length) {
    if (cardCounts[player] === 0) continue;
    const held = counts[player]!;
    let sets = 0;
    let reached = 0;
    for (let rank = 1; rank < JESTER; rank++) {
      if (held[rank] === 0) continue;
      sets++;
      setsUpTo[Math.min(held[rank]!, 5) * RANKS + rank]!++;
      while (reached < held[rank]! + held[JESTER]!) best[count * SIZES + ++reached] = rank;
    }
    setCounts[count] = sets;
    playing[count++] = player;
  }
  for (let size = 1; size <= 5; size++) {
    for (let at = size * RANKS + 1; at < (size + 1) * RANKS; at++) setsUpTo[at]! += setsUpTo[at - 1]!;
  }
  return count;
}

function addPlayer(network: Network, hand: Hand, index: number, count: number, answers: number): void {
  const player = playing[index]!;
  const held = hand.counts[player]!;
  const sets = setCounts[index]!;
  for (let size = 1; size <= 5; size++) ownSets[size] = ownSetsSoFar[size] = 0;
  for (let rank = 1; rank < JESTER; rank++) ownSets[Math.min(held[rank]!, 5)]!++;
  let winners = 0;
  for (let rank = 1; rank < JESTER; rank++) {
    const size = held[rank]!;
    if (size === 0) continue;
    let beaters = 0;
    for (let other = 0; other < count; other++)
      if (other !== index && best[other * SIZES + size]! < rank) beaters++;
    if (beaters === 0) winners++;
    // Of the others' sets of this size, the better are rivals, and the worse are openings to play this one.
    const kind = Math.min(size, 5);
    const rivals = setsUpTo[kind * RANKS + rank - 1]! - ownSetsSoFar[kind]!++;
    const worse = setsUpTo[kind * RANKS + JESTER]! - setsUpTo[kind * RANKS + rank]!;
    const openings = worse - (ownSets[kind]! - ownSetsSoFar[kind]!);
    const short = Math.min(size, 4) - 1;
    network.add(SET + (Math.min(size, 6) - 1) * JESTER + rank - 1);
    network.add(
      BEATERS_AND_OPENINGS + (short * 5 + Math.min(beaters, 4)) * 5 + Math.min((openings + 1) >> 1, 4),
    );
    network.add(RIVALS + short * 8 + Math.min(rivals, 7));
  }
  network.add(SETS_AND_WINNERS + sets * 5 + Math.min(winners, 4));
  if (held[JESTER]! > 0) network.add(JESTERS + (held[JESTER]! - 1) * JESTER + sets);
  network.add(CARDS + Math.min(hand.cardCounts[player]!, 20));
  const { toBeat } = hand;
  network.add(
    TURN + (toBeat ? MAX_PLAYERS : 0) + (index > 1 && index === count - 1 ? MAX_PLAYERS - 1 : index),
  );

  let initiative = toBeat === null && index === 0 ? 1 : 0;
  if (toBeat?.player === player) {
    initiative = answers === 0 ? 1 : 2;
    network.add(OWNER + Math.min(answers, 4) * 4 + Math.min(sets, 3));
  } else if (toBeat) {
    const answer = answerOf(hand, index, count);
    if (answer >= 4) initiative = 3;
    network.add(ANSWER + (answer * 4 + Math.min(index, 3)) * 3 + Math.min(Math.max(sets, 1), 3) - 1);
  }
  network.add(LOSERS + initiative * 8 + Math.min(sets - winners, 7));
}

/** 0 if the player can't beat the set. Else 1, plus 1 with a whole set, plus 3 if nobody could beat theirs. */
function answerOf({ toBeat, counts }: Hand, index: number, count: number): number {
  const size = toBeat!.cards.length;
  const mine = best[index * SIZES + size]!;
  if (mine >= toBeat!.cards[0]!) return 0;
  let answer = 4;
  for (let other = 0; other < count; other++) if (best[other * SIZES + size]! < mine) answer = 1;
  const held = counts[playing[index]!]!;
  for (let rank = mine; rank < toBeat!.cards[0]!; rank++) if (held[rank] === size) return answer + 1;
  return answer;
}
