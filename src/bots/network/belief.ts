import { JESTER } from "../../rules/cards.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import { MAX_PLAYERS } from "../../rules/options.ts";
import { chanceOfAtLeast } from "../odds.ts";
import { exp } from "./exp.ts";
import { RANKS, taxClue } from "./memory.ts";
import { listOpponents, type Sight } from "./sight.ts";

/** Rounds of scaling that bring the shares in line with everyone's count of cards. */
const BALANCINGS = 4;
/** No clue rules a card out altogether, since people do not play as the bots that it was learned from. */
const LEAST_LEANING = -4;

/**
 * Where the unseen cards probably are. Each clue makes each rank more or less likely in that player's hand.
 * Arrays are by `index * RANKS + rank`, where `index` counts opponents in the order of their turns.
 */
export class Belief {
  readonly opponents = new Int32Array(MAX_PLAYERS);
  count = 0;
  /** Cards whose holder is certain, from taxes or a revolution. */
  readonly known = new Int32Array(MAX_PLAYERS * RANKS);
  /** By rank, the other unseen cards. */
  readonly loose = new Int32Array(RANKS);
  /** By opponent, how many of those they hold. */
  readonly room = new Int32Array(MAX_PLAYERS);
  /** The chance that one loose card of a rank is with an opponent. */
  readonly share = new Float64Array(MAX_PLAYERS * RANKS);
  private readonly weights: Float32Array;

  /** `weights` has a row of `RANKS` logarithms for each clue. */
  constructor(weights: Float32Array) {
    this.weights = weights;
  }

  infer(sight: Sight): void {
    this.count = listOpponents(sight, this.opponents);
    this.known.fill(0, 0, this.count * RANKS);
    for (let rank = 1; rank <= JESTER; rank++) {
      this.loose[rank] = sight.memory.unplayed[rank]! - sight.held[rank]!;
    }
    for (let index = 0; index < this.count; index++) {
      this.room[index] = sight.cardCounts[this.opponents[index]!]!;
      this.weighClues(sight, index);
      this.recallFacts(sight, index);
    }
    for (let round = 0; round < BALANCINGS; round++) this.balance();
  }

  /** The chance that an opponent holds at least `wanted` cards of a rank. */
  holds(index: number, rank: Card, wanted: number): number {
    const at = index * RANKS + rank;
    return chanceOfAtLeast(wanted - this.known[at]!, this.loose[rank]!, this.share[at]!);
  }

  expected(index: number, rank: Card): number {
    const at = index * RANKS + rank;
    return this.known[at]! + this.loose[rank]! * this.share[at]!;
  }

  private weighClues(sight: Sight, index: number): void {
    const { share, weights } = this;
    const player = this.opponents[index]!;
    const clues = sight.memory.clues[player]!;
    const taxed = roleClue(sight, player);
    for (let rank = 1; rank <= JESTER; rank++) {
      share[index * RANKS + rank] = 0;
      if (this.loose[rank] === 0) continue;
      let leaning = taxed < 0 ? 0 : weights[taxed * RANKS + rank]!;
      for (let i = 0; i < clues.length; i++) leaning += weights[clues[i]! * RANKS + rank]!;
      share[index * RANKS + rank] = exp(Math.max(leaning, LEAST_LEANING));
    }
  }

  private recallFacts({ me, order, tribute, gift, memory }: Sight, index: number): void {
    const player = this.opponents[index]!;
    const played = memory.played[player]!;
    if (player === memory.revolutionary) this.place(index, JESTER, 2 - played[JESTER]!);
    if (player !== order.length - 1 - me || tribute.length === 0) return;
    const given = me < player ? gift : tribute;
    for (let i = 0; i < given.length; i++) {
      const rank = given[i]!;
      if (given[0] === given[1]) this.place(index, rank, i === 0 ? 2 - played[rank]! : 0);
      else this.place(index, rank, 1 - played[rank]!);
    }
    // My Peon paid their best cards, and so has none better.
    if (me < player) this.share.fill(1e-9, index * RANKS + 1, index * RANKS + tribute.at(-1)!);
  }

  private place(index: number, rank: Card, wanted: number): void {
    const cards = Math.max(0, Math.min(wanted, this.loose[rank]!, this.room[index]!));
    this.known[index * RANKS + rank]! += cards;
    this.loose[rank]! -= cards;
    this.room[index]! -= cards;
  }

  private balance(): void {
    const { share, loose, room, count } = this;
    for (let index = 0; index < count; index++) {
      let cards = 1e-30;
      for (let rank = 1; rank <= JESTER; rank++) cards += loose[rank]! * share[index * RANKS + rank]!;
      const scale = room[index]! / cards;
      for (let rank = 1; rank <= JESTER; rank++) share[index * RANKS + rank]! *= scale;
    }
    for (let rank = 1; rank <= JESTER; rank++) {
      let total = 1e-30;
      for (let index = 0; index < count; index++) total += share[index * RANKS + rank]!;
      for (let index = 0; index < count; index++) share[index * RANKS + rank]! /= total;
    }
  }
}

/** The clue in a player's role, or -1 where no taxes have been paid. */
export function roleClue({ phase, rules, order, memory }: Sight, player: Player): number {
  const paid = phase === "play" && rules.taxes !== "none" && memory.revolutionary < 0;
  return paid ? taxClue(order, player) : -1;
}
