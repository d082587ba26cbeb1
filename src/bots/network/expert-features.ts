import { JESTER } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import { MAX_PLAYERS, TAXES } from "../../rules/options.ts";
import type { Belief } from "./belief.ts";
import { RANKS, roleIndex } from "./memory.ts";
import { Layout, type Network } from "./network.ts";
import { type Features, plainFeatures, SEATS, seatOf, stillToAnswer } from "./plain-features.ts";
import type { Sight } from "./sight.ts";

const SIZES = 16;
const layout = new Layout();
layout.block(plainFeatures.size);
const OPENING = layout.block(TAXES.length, 5);
const THEIR_STRENGTH = layout.block(SEATS, 3, 5);
const SET_OUTLOOK = layout.block(4, 6, 5);
const SET_OPENINGS = layout.block(4, 3, 5);
const WINS = layout.block(2, 4, 7);
const BEATEN_BY_SEAT = layout.block(SEATS, 3);
const LETS_OUT = layout.block(2, 4);
const ROUND_GOES_ON = layout.block(3, 4);
const LOSERS = layout.block(4, 6, 3);
const WINNERS = layout.block(7, 4);
const JESTERS_KEPT = layout.block(2, 7);

const sizeClass = (size: number): number => Math.min(size, 4) - 1;
const winStep = (chance: number): number =>
  chance < 0.03 ? 0 : chance < 0.25 ? 1 : chance < 0.6 ? 2 : chance < 0.95 ? 3 : 4;

/** The plain features, and what the play so far suggests: who is strong, and which sets will hold. */
export class ExpertFeatures implements Features {
  readonly size = layout.size;
  private readonly belief: Belief;
  /** By rank, the share of unseen cards that are better. */
  private readonly standing = new Float64Array(RANKS + 1);
  /** By size, opponent and rank, the chance that they can't beat that set. Filled a size at a time. */
  private readonly unbeaten = new Float64Array(SIZES * MAX_PLAYERS * RANKS);
  /** By size and rank, the chance that nobody can, and how many worse sets of just that size they hold. */
  private readonly wins = new Float64Array(SIZES * RANKS);
  private readonly openings = new Float64Array(SIZES * RANKS);
  private sizesFilled = 0;
  private sets = 0;
  private winners = 0;

  constructor(belief: Belief) {
    this.belief = belief;
  }

  addState(network: Network, sight: Sight): void {
    const { me, order, held, rules } = sight;
    plainFeatures.addState(network, sight);
    this.belief.infer(sight);
    this.sizesFilled = this.sets = this.winners = 0;
    if (sight.phase !== "play") network.add(OPENING + TAXES.indexOf(rules.taxes) * 5 + roleIndex(order, me));
    this.addOpponents(network, sight);
    for (let rank = 1; rank < JESTER; rank++) {
      if (held[rank] === 0) continue;
      this.sets++;
      this.winners += this.addSet(network, sight, rank, held[rank]!, 1);
    }
  }

  addMove(network: Network, sight: Sight, move: Move): void {
    const { held } = sight;
    plainFeatures.addMove(network, sight, move);
    let { sets, winners } = this;
    let jesters = held[JESTER]!;
    let initiative = 0;
    if (move.type === "play" || move.type === "tax") {
      const { cards } = move;
      for (let first = 0, end = 0; first < cards.length; first = end) {
        const rank = cards[first]!;
        while (cards[end] === rank) end++;
        const left = held[rank]! - (end - first);
        if (rank === JESTER) jesters = left;
        else {
          winners -= this.addSet(network, sight, rank, held[rank]!, -1);
          if (left === 0) sets--;
          else winners += this.addSet(network, sight, rank, left, 1);
        }
      }
      if (move.type === "play") initiative = this.addPlay(network, sight, cards[0]!, cards.length);
    } else if (move.type === "pass") this.addPass(network, sight);
    const fewSets = Math.min(sets, 6);
    const losers = Math.min(5, Math.round(sets - winners));
    const kind = move.type === "play" ? 1 + Math.min(2, (initiative * 3) | 0) : 0;
    network.add(LOSERS + (kind * 6 + losers) * 3 + (sets < 3 ? 0 : sets < 5 ? 1 : 2));
    network.addBetween(WINNERS + fewSets * 4, Math.max(0, winners), 3);
    if (jesters > 0) network.add(JESTERS_KEPT + (jesters - 1) * 7 + fewSets);
  }

  private addOpponents(network: Network, { held, cardCounts, memory }: Sight): void {
    const { belief, standing } = this;
    for (let rank = 1; rank <= JESTER; rank++) {
      standing[rank + 1] = standing[rank]! + memory.unplayed[rank]! - held[rank]!;
    }
    const unseen = Math.max(1, standing[RANKS]!);
    for (let rank = 1; rank <= RANKS; rank++) standing[rank]! /= unseen;
    for (let index = 0; index < belief.count; index++) {
      const cards = cardCounts[belief.opponents[index]!]!;
      let weakness = 0;
      for (let rank = 1; rank < JESTER; rank++) {
        weakness += (belief.expected(index, rank) * (standing[rank]! + standing[rank + 1]!)) / 2;
      }
      const row = (seatOf(index, belief.count) * 3 + (cards < 3 ? 0 : cards < 7 ? 1 : 2)) * 5;
      network.addBetween(THEIR_STRENGTH + row, Math.max(0, (weakness / cards - 0.15) * 6.5), 4);
    }
  }

  /** Adds one of my sets, or takes it away. Returns its chance of winning a round. */
  private addSet(network: Network, sight: Sight, rank: Card, size: number, sign: number): number {
    this.weigh(sight, size);
    const wins = this.wins[size * RANKS + rank]!;
    const openings = this.openings[size * RANKS + rank]!;
    const standing = Math.min(5, (Math.sqrt(this.standing[rank]!) * 6) | 0);
    network.add(SET_OUTLOOK + (sizeClass(size) * 6 + standing) * 5 + winStep(wins), sign);
    const step = openings < 0.3 ? 0 : openings < 1 ? 1 : openings < 2.5 ? 2 : openings < 5 ? 3 : 4;
    network.add(SET_OPENINGS + (sizeClass(size) * 3 + (standing >> 1)) * 5 + step, sign);
    return wins;
  }

  private addPlay(network: Network, sight: Sight, rank: Card, size: number): number {
    const { belief } = this;
    this.weigh(sight, size);
    const wins = this.wins[size * RANKS + rank]!;
    const following = sight.toBeat ? 1 : 0;
    network.addBetween(WINS + (following * 4 + sizeClass(size)) * 7, 6 * Math.sqrt(wins), 6);
    let letsOut = -1;
    for (let index = 0; index < belief.count; index++) {
      const cards = sight.cardCounts[belief.opponents[index]!]!;
      const beaten = 1 - this.unbeaten[(size * MAX_PLAYERS + index) * RANKS + rank]!;
      if (cards === size) letsOut = Math.max(letsOut, beaten);
      if (beaten < 0.02 || (index > 1 && index < belief.count - 1 && cards > size + 3)) continue;
      const nearness = cards <= size + 1 ? 0 : cards <= size + 3 ? 1 : 2;
      network.add(BEATEN_BY_SEAT + seatOf(index, belief.count) * 3 + nearness, beaten);
    }
    if (letsOut >= 0) network.addBetween(LETS_OUT + following * 4, 3 * letsOut, 3);
    return wins;
  }

  private addPass(network: Network, sight: Sight): void {
    const { player, cards } = sight.toBeat!;
    this.weigh(sight, cards.length);
    let holds = 1;
    for (let index = stillToAnswer(sight, player) - 1; index >= 0; index--) {
      holds *= this.unbeaten[(cards.length * MAX_PLAYERS + index) * RANKS + cards[0]!]!;
    }
    const theirs = sight.cardCounts[player]!;
    network.addBetween(ROUND_GOES_ON + (theirs === 0 ? 0 : theirs < 5 ? 1 : 2) * 4, 3 * (1 - holds), 3);
  }

  /** Fills the tables for sets of one size. */
  private weigh({ cardCounts }: Sight, size: number): void {
    if (this.sizesFilled & (1 << size)) return;
    this.sizesFilled |= 1 << size;
    const { belief, unbeaten, wins, openings } = this;
    const row = size * RANKS;
    wins.fill(1, row, row + RANKS);
    openings.fill(0, row, row + RANKS);
    for (let index = 0; index < belief.count; index++) {
      const own = (size * MAX_PLAYERS + index) * RANKS;
      if (cardCounts[belief.opponents[index]!]! < size) {
        unbeaten.fill(1, own, own + RANKS);
        continue;
      }
      const jester = size > 1 ? belief.holds(index, JESTER, 1) : 0;
      let plain = 1;
      let wild = 1;
      unbeaten[own + 1] = 1;
      for (let rank = 1; rank < JESTER; rank++) {
        const enough = belief.holds(index, rank, size);
        if (rank >= size - 1) {
          plain *= 1 - enough;
          if (jester > 0) wild *= 1 - belief.holds(index, rank, size - 1);
          openings[row + rank - 1]! += enough - belief.holds(index, rank, size + 1);
        }
        unbeaten[own + rank + 1] = Math.max(0, plain + jester * (wild - plain));
        wins[row + rank + 1]! *= unbeaten[own + rank + 1]!;
      }
    }
    for (let rank = JESTER - 2; rank >= 1; rank--) openings[row + rank]! += openings[row + rank + 1]!;
  }
}
