import { exp } from "../src/bots/network/exp.ts";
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
export const PLAYING = layout.block(MAX_PLAYERS - 1);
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
const BINDING = layout.block();
const TIES = layout.block();
const BOUND = layout.block();
const RULER = layout.block(2);
const EAGER = layout.block(2);
const OPENINGS_BEFORE = layout.block(6);
const SPLIT_WINNERS = layout.block(6, 6);
export const CRITIC_SHAPE = layout.shape(128);
/** A player's strength for each point of their score. */
const STRENGTH = 0.25;

const SIZES = 16;
const playing = new Int32Array(MAX_PLAYERS);
const setCounts = new Int32Array(MAX_PLAYERS);
/** By place in the turn order and size, the best rank of which they could make a set; one better under ties. */
const best = new Int32Array(MAX_PLAYERS * SIZES);
/** By size and rank, how many whole sets there are of that rank or better. Sizes from 5 up count as one. */
const setsUpTo = new Int32Array(6 * RANKS);
const odds = new Float64Array(MAX_PLAYERS);
const ownSets = new Int32Array(6);
const ownSetsSoFar = new Int32Array(6);

export interface Outlook {
  /** Those with cards, in the order that the network scored them. */
  playing: Player[];
  /** Every player's expected place, from 0. */
  places: number[];
  /** And what `setbackOf` is expected to give them. */
  setbacks: number[];
}

/** `eager` has a bit for each player who hates to pass. */
export function judge(network: Network, hand: Hand, eager: number): Outlook {
  const ties = hand.rules.ties === "allowed" ? 1 : 0;
  const count = survey(hand, ties);
  let fewest = JESTER - 1;
  let total = 0;
  let answers = 0;
  const toBeat = hand.toBeat?.cards;
  for (let i = 0; i < count; i++) {
    fewest = Math.min(fewest, setCounts[i]!);
    total += setCounts[i]!;
    const mayAnswer = toBeat && playing[i] !== hand.toBeat!.player && !isBound(hand, i);
    if (mayAnswer && best[i * SIZES + toBeat.length]! < toBeat[0]!) answers++;
  }
  network.add(PLAYING + count - 2);
  network.add(FEWEST_SETS + fewest);
  network.addBetween(MEAN_SETS, total / count, JESTER - 1);
  if (toBeat) network.add(TO_BEAT + (Math.min(toBeat.length, 5) - 1) * 5 + Math.min(answers, 4));
  if (hand.rules.passing === "binding") network.add(BINDING);
  if (ties) network.add(TIES);
  if (eager) network.add(EAGER);
  network.endState();

  const { order, finished, rules } = hand;
  const places = order.map(() => finished.length);
  for (let place = 0; place < finished.length; place++) places[finished[place]!] = place;
  const outlook: Outlook = { playing: [], places, setbacks: places };
  for (let i = 0; i < count; i++) {
    const player = playing[i]!;
    addPlayer(network, hand, i, count, answers, ties);
    if (eager & (1 << player)) network.add(EAGER + 1);
    if (rules.thronesFall && finished.length === 0) network.add(RULER + (player === order[0] ? 1 : 0));
    outlook.playing.push(player);
    odds[i] = exp(Math.max(-15, Math.min(STRENGTH * network.endCandidate(), 15)));
    for (let other = 0; other < i; other++) {
      const behind = odds[other]! / (odds[other]! + odds[i]!);
      places[player]! += behind;
      places[playing[other]!]! += 1 - behind;
    }
  }
  if (rules.thronesFall && finished[0] !== order[0]) outlook.setbacks = withThronesFall(hand, outlook);
  return outlook;
}

function withThronesFall({ order, finished }: Hand, { playing, places }: Outlook): number[] {
  const ruler = order[0]!;
  const theirs = odds[playing.indexOf(ruler)];
  const stays = finished.length > 0 ? 0 : theirs! / playing.reduce((sum, _, i) => sum + odds[i]!, 0);
  return places.map((place, player) => {
    if (player === ruler) return (place + (1 - stays) * (order.length - 1)) / 2;
    const mine = odds[playing.indexOf(player)];
    const behind = theirs && mine ? theirs / (theirs + mine) : Number(places[ruler]! < place);
    return place - (behind - stays) / 2;
  });
}

const isBound = ({ passed }: Hand, index: number): boolean => (passed & (1 << playing[index]!)) !== 0;

/** Fills the tables above, and returns how many players have cards. */
function survey({ order, turn, counts, cardCounts }: Hand, ties: number): number {
  const step = stepOfPlay(order);
  let count = 0;
  best.fill(RANKS, 0, order.length * SIZES);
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
      while (reached < held[rank]! + held[JESTER]!) best[count * SIZES + ++reached] = rank - ties;
    }
    setCounts[count] = sets;
    playing[count++] = player;
  }
  for (let size = 1; size <= 5; size++) {
    for (let at = size * RANKS + 1; at < (size + 1) * RANKS; at++) setsUpTo[at]! += setsUpTo[at - 1]!;
  }
  return count;
}

function addPlayer(
  network: Network,
  hand: Hand,
  index: number,
  count: number,
  answers: number,
  ties: number,
): void {
  const player = playing[index]!;
  const held = hand.counts[player]!;
  const sets = setCounts[index]!;
  for (let size = 1; size <= 5; size++) ownSets[size] = ownSetsSoFar[size] = 0;
  for (let rank = 1; rank < JESTER; rank++) ownSets[Math.min(held[rank]!, 5)]!++;
  const before = hand.counts[playing[(index || count) - 1]!]!;
  let winners = 0;
  let spareWinners = 0;
  let fed = 0;
  for (let rank = 1; rank < JESTER; rank++) {
    const size = held[rank]!;
    if (size === 0) continue;
    let beaters = 0;
    for (let other = 0; other < count; other++)
      if (other !== index && best[other * SIZES + size]! < rank) beaters++;
    if (beaters === 0) {
      winners++;
      spareWinners += size;
    }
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
  // Sizes in which the player before would lead a set that this one can follow whole.
  for (let rank = 1, sizes = 0; rank < JESTER; rank++) {
    if (ties) sizes |= 1 << held[rank]!;
    if (before[rank] !== 0 && sizes & (1 << before[rank]!)) fed++;
    sizes |= 1 << held[rank]!;
  }
  network.add(OPENINGS_BEFORE + Math.min(fed, 5));
  network.add(SPLIT_WINNERS + Math.min(sets - winners, 5) * 6 + Math.min(spareWinners, 5));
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
  } else if (isBound(hand, index)) network.add(BOUND);
  else if (toBeat) {
    const answer = answerOf(hand, index, count, ties);
    if (answer >= 4) initiative = 3;
    network.add(ANSWER + (answer * 4 + Math.min(index, 3)) * 3 + Math.min(Math.max(sets, 1), 3) - 1);
  }
  network.add(LOSERS + initiative * 8 + Math.min(sets - winners, 7));
}

/** 0 if the player can't beat the set. Else 1, plus 1 with a whole set, plus 3 if nobody could beat theirs. */
function answerOf(hand: Hand, index: number, count: number, ties: number): number {
  const { cards } = hand.toBeat!;
  const size = cards.length;
  const mine = best[index * SIZES + size]! + ties;
  if (mine >= cards[0]! + ties) return 0;
  let answer = 4;
  for (let other = 0; other < count; other++)
    if (other !== index && best[other * SIZES + size]! < mine && !isBound(hand, other)) answer = 1;
  const held = hand.counts[playing[index]!]!;
  for (let rank = mine; rank < cards[0]! + ties; rank++) if (held[rank] === size) return answer + 1;
  return answer;
}
