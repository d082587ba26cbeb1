import { JESTER } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import * as row from "./layout.ts";
import { RANKS, roleIndex } from "./memory.ts";
import type { Network } from "./network.ts";
import type { Prospects } from "./prospects.ts";
import type { Sight } from "./sight.ts";
import { addOpponents, addRound, addRules, seatedBefore } from "./table-features.ts";

const winStep = (chance: number): number =>
  chance < 0.03 ? 0 : chance < 0.25 ? 1 : chance < 0.6 ? 2 : chance < 0.95 ? 3 : 4;
const openingStep = (sets: number): number =>
  sets < 0.3 ? 0 : sets < 1 ? 1 : sets < 2.5 ? 2 : sets < 5 ? 3 : 4;

/** Describes a decision to a network: first what all the moves share, then each move and the cards that it leaves. */
export class Features {
  private readonly network: Network;
  private readonly prospects: Prospects;
  /** By rank, the cards that the move leaves me, and their chance of winning a round as a set. */
  private readonly kept = new Int32Array(RANKS);
  private readonly keptWins = new Float64Array(RANKS);
  /** The ranks that I hold, but for Jesters. */
  private readonly ranks = new Int32Array(RANKS);
  private rankCount = 0;

  constructor(network: Network, prospects: Prospects) {
    this.network = network;
    this.prospects = prospects;
  }

  /** A score for each of the sight's moves. Higher is better, and only differences mean anything. */
  score(sight: Sight): number[] {
    const { network } = this;
    const { moves } = sight;
    this.addState(sight);
    network.endState();
    const scores: number[] = [];
    for (let i = 0; i < moves.length; i++) {
      this.addMove(sight, moves[i]!);
      scores.push(network.endCandidate());
    }
    return scores;
  }

  private addState(sight: Sight): void {
    const { network, prospects } = this;
    const { me, order, held, memory } = sight;
    prospects.infer(sight);
    for (let rank = 1; rank <= JESTER; rank++) {
      const unseen = memory.unplayed[rank]! - held[rank]!;
      if (unseen > 0) network.add(row.UNSEEN + row.byCount(rank, unseen));
    }
    network.add(row.MY_ROLE + roleIndex(order, me));
    addRules(network, sight, prospects);
    addOpponents(network, sight, prospects);
    addRound(network, sight);
    this.rankCount = 0;
    for (let rank = 1; rank <= JESTER; rank++) {
      this.keep(rank, held[rank]!);
      this.addSet(rank, 1);
      if (held[rank] !== 0 && rank < JESTER) this.ranks[this.rankCount++] = rank;
    }
  }

  private addMove(sight: Sight, move: Move): void {
    const { network } = this;
    const { me, order, held, cardCounts, memory } = sight;
    if (move.type === "play" || move.type === "tax") {
      const { cards } = move;
      for (let first = 0, end = 0; first < cards.length; first = end) {
        const rank = cards[first]!;
        while (end < cards.length && cards[end] === rank) end++;
        this.addSet(rank, -1);
        this.keep(rank, held[rank]! - (end - first));
        this.addSet(rank, 1);
      }
      if (move.type === "tax") for (const card of cards) network.add(row.GIVEN + card - 1);
      const wins = move.type === "play" ? this.addPlay(sight, cards[0]!, cards.length) : -1;
      this.addKept(cardCounts[me]! - cards.length, wins);
      for (let i = 0; i < cards.length; i++) this.keep(cards[i]!, held[cards[i]!]!);
      return;
    }
    if (move.type === "pass") {
      network.add(row.PASS + (memory.isBinding ? 1 : 0));
      this.addPass(sight);
    } else if (move.type === "exchange") {
      network.add(row.EXCHANGE + (move.partner === null ? 0 : Math.min(move.partner - me, 3)));
    } else network.add(row.CALL + (move.type === "revolution" ? 5 : 0) + roleIndex(order, me));
    this.addKept(cardCounts[me]!, -1);
  }

  private keep(rank: Card, size: number): void {
    this.kept[rank] = size;
    if (size > 0 && rank < JESTER) this.keptWins[rank] = this.prospects.wins(rank, size);
  }

  /** Adds my cards of one rank, or takes them away. */
  private addSet(rank: Card, sign: number): void {
    const { network } = this;
    const size = this.kept[rank]!;
    if (size === 0) return;
    network.add(row.HELD + row.byCount(rank, size), sign);
    if (rank === JESTER) return;
    const kind = row.sizeClass(size);
    const standing = Math.min(5, (Math.sqrt(this.prospects.standing[rank]!) * 6) | 0);
    const openings = openingStep(this.prospects.openings(rank, size));
    network.add(row.SET_OUTLOOK + (kind * 6 + standing) * 5 + winStep(this.keptWins[rank]!), sign);
    network.add(row.SET_OPENINGS + (kind * 3 + (standing >> 1)) * 5 + openings, sign);
  }

  /** Sums up what a move leaves me. `wins` is its own chance of winning the round, or -1 if it plays no set. */
  private addKept(cards: number, wins: number): void {
    const { network, kept, keptWins, ranks } = this;
    let sets = 0;
    let winners = 0;
    let runsOut = 1;
    let weakest = 1;
    for (let i = 0; i < this.rankCount; i++) {
      if (kept[ranks[i]!] === 0) continue;
      const chance = keptWins[ranks[i]!]!;
      sets++;
      winners += chance;
      if (chance < weakest) {
        runsOut *= weakest;
        weakest = chance;
      } else runsOut *= chance;
    }
    const fewSets = Math.min(sets, 6);
    const losers = Math.min(5, (sets - winners + 0.5) | 0);
    const kind = wins < 0 ? 0 : 1 + Math.min(2, (wins * 3) | 0);
    network.add(row.CARDS_LEFT + row.cardStep(cards) + 1);
    network.add(row.SETS_LEFT + sets);
    network.add(row.LOSERS + (kind * 6 + losers) * 3 + (sets < 3 ? 0 : sets < 5 ? 1 : 2));
    network.addBetween(row.WINNERS + fewSets * 4, winners, 3);
    if (kept[JESTER]! > 0) network.add(row.JESTERS_KEPT + (kept[JESTER]! - 1) * 7 + fewSets);
    if (runsOut < 0.001) return;
    network.addBetween(row.RUNS_OUT, 4 * Math.sqrt(runsOut), 4);
    if (wins > 0) network.addBetween(row.RUNS_OUT + 5, 4 * Math.sqrt(runsOut * wins), 4);
  }

  /** Returns the set's chance of winning the round. */
  private addPlay(sight: Sight, rank: Card, size: number): number {
    const { network, prospects, kept } = this;
    const { count, opponents } = prospects;
    const { held, cardCounts, memory } = sight;
    const following = sight.toBeat ? 1 : 0;
    const jesters = rank === JESTER ? 0 : held[JESTER]! - kept[JESTER]!;
    network.add(row.PLAYED + row.sizeStep(size) * JESTER + rank - 1);
    if (jesters > 0) network.add(row.JESTERS_PLAYED + jesters - 1);
    network.add(row.LEFT_OF_RANK + following * 4 + Math.min(kept[rank]!, 3));
    network.add(row.BEATEN_BY + row.sizeClass(size) * 8 + unseenSetsFollowing(sight, rank, size));
    let wins = 1;
    let letsOut = -1;
    for (let index = 0; index < count; index++) {
      if (memory.bound & (1 << opponents[index]!)) continue;
      const cards = cardCounts[opponents[index]!]!;
      const stops = prospects.stops(index, rank, size);
      wins *= stops;
      if (cards === size && 1 - stops > letsOut) letsOut = 1 - stops;
      if (index > 1 && index < count - 1 && cards > size + 3) continue;
      const nearness = cards <= size + 1 ? 0 : cards <= size + 3 ? 1 : 2;
      network.addShare(row.BEATEN_BY_SEAT + row.seatOf(index, count) * 3 + nearness, 1 - stops);
    }
    network.addBetween(row.WINS + (following * 4 + row.sizeClass(size)) * 7, 6 * Math.sqrt(wins), 6);
    if (letsOut >= 0) network.addBetween(row.LETS_OUT + following * 4, 3 * letsOut, 3);
    this.addBacking(rank, size, 0);
    return wins;
  }

  private addPass(sight: Sight): void {
    const { player, cards } = sight.toBeat!;
    let holds = 1;
    for (let index = seatedBefore(sight, player) - 1; index >= 0; index--) {
      if (sight.memory.bound & (1 << this.prospects.opponents[index]!)) continue;
      holds *= this.prospects.stops(index, cards[0]!, cards.length);
    }
    const theirs = sight.cardCounts[player]!;
    this.network.addBetween(
      row.ROUND_GOES_ON + (theirs === 0 ? 0 : theirs < 5 ? 1 : 2) * 4,
      3 * (1 - holds),
      3,
    );
    this.addBacking(cards[0]!, cards.length, 1);
  }

  /** What I could still play in this round, should it come back to me. */
  private addBacking(rank: Card, size: number, passing: number): void {
    const { network, kept, ranks } = this;
    let whole = 0;
    let best = 0;
    for (let i = 0; i < this.rankCount && ranks[i]! < rank; i++) {
      const cards = kept[ranks[i]!]!;
      if (cards === size) whole++;
      if (best === 0 && cards > 0 && cards + kept[JESTER]! >= size) best = ranks[i]!;
    }
    if (best === 0) return;
    network.add(row.BACKED_BY + row.sizeClass(size) * 3 + Math.min(whole, 2));
    network.addBetween(row.BACKING_WINS + passing * 4, 3 * this.prospects.wins(best, size), 3);
  }
}

/** 0 for none, 1 if only with Jesters, and otherwise one more than the number of ranks, up to 7. */
function unseenSetsFollowing({ held, memory }: Sight, rank: Card, size: number): number {
  const jesters = memory.unplayed[JESTER]! - held[JESTER]!;
  let natural = 0;
  let wild = 0;
  for (let better = 1; better < rank + memory.ties; better++) {
    const unseen = memory.unplayed[better]! - held[better]!;
    if (unseen >= size) natural++;
    if (unseen > 0 && unseen + jesters >= size) wild = 1;
  }
  return Math.min(natural + wild, 7);
}
