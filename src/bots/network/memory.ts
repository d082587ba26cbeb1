import { type Counts, deckCounts, JESTER, noCounts } from "../../rules/cards.ts";
import { handSizes } from "../../rules/deal.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import { RULES, type Rules } from "../../rules/options.ts";
import { isReversed } from "../../rules/revolution.ts";
import { type Role, roleAt } from "../../rules/roles.ts";

/** The length of a row by rank, padded for the kernels. */
export const RANKS = 16;

const ROLES: Role[] = ["greater-dalmuti", "lesser-dalmuti", "merchant", "lesser-peon", "greater-peon"];
export const roleIndex = (order: readonly Player[], player: Player): number =>
  ROLES.indexOf(roleAt(isReversed(order) ? order.length - 1 - player : player, order.length));

// A clue is something that a player was seen to do, by kind, size of set, cards in hand and rank.
const LED = 0;
const FOLLOWED_WITH = 1;
const FOLLOWED_ON = 2;
const PASSED = 3;
const PASSED_AGAIN = 4;
/** A pass that binds is a harder choice, and so says more. */
const PASSED_FOR_GOOD = 5;
const TAXED = 6 * 3 * 3 * JESTER;
export const CLUES = TAXED + ROLES.length * RULES.taxCards.choices.length * 4;

/** The clue that a player's role gives once taxes are paid. */
export function taxClue(order: readonly Player[], player: Player, { taxCards = 2 }: Rules): number {
  const size = order.length < 4 ? 0 : order.length < 6 ? 1 : order.length < 9 ? 2 : 3;
  return TAXED + (roleIndex(order, player) * 3 + taxCards - 1) * 4 + size;
}

/** What anyone watching a hand could remember of it. */
export class Memory {
  readonly unplayed: Counts;
  /** By player. */
  readonly played: Counts[];
  readonly clues: number[][];
  /** 1 where a set may be followed by one of the same rank, and otherwise 0. */
  readonly ties: number;
  readonly isBinding: boolean;
  revolutionary = -1;
  /** Those whom a pass keeps out of this round: bit `1 << player` for each. */
  bound = 0;
  rounds = 0;
  /** How many sets have been played on another. */
  follows = 0;
  /** By player and size of set, the worst rank that they have let pass. */
  private readonly passedOn: Counts[];
  private readonly cardCounts: number[];
  private lastRank = 0;
  private lastSize = 0;
  /** How many more passes end the round. */
  private passesLeft = 0;
  /** Those who have cards, and of them those who are not bound. */
  private playing: number;
  private inRound: number;

  constructor(players: number, rules: Rules, history: readonly Move[] = []) {
    this.unplayed = deckCounts(rules.highestRank);
    this.cardCounts = handSizes(players, rules.highestRank);
    this.played = this.cardCounts.map(noCounts);
    this.passedOn = this.cardCounts.map(noCounts);
    this.clues = this.cardCounts.map(() => []);
    this.ties = rules.ties === "allowed" ? 1 : 0;
    this.isBinding = rules.passing === "binding";
    this.playing = this.inRound = players;
    for (const move of history) this.see(move);
  }

  see(move: Move): void {
    if (move.type === "pass") this.seePass(move.player);
    else if (move.type === "play") this.seePlay(move.player, move.cards);
    else if (move.type === "revolution") this.revolutionary = move.player;
    if (this.passesLeft > 0) return;
    this.bound = 0;
    this.inRound = this.playing;
  }

  private seePass(player: Player): void {
    const passedOn = this.passedOn[player]!;
    const { lastRank, lastSize } = this;
    this.passesLeft--;
    if (this.isBinding) {
      this.bound |= 1 << player;
      this.inRound--;
    }
    if (this.cardCounts[player]! < lastSize) return;
    const isNews = lastRank > passedOn[Math.min(lastSize, JESTER)]!;
    if (isNews) passedOn[Math.min(lastSize, JESTER)] = lastRank;
    this.note(player, !isNews ? PASSED_AGAIN : this.isBinding ? PASSED_FOR_GOOD : PASSED, lastRank);
  }

  private seePlay(player: Player, cards: readonly Card[]): void {
    const follows = this.passesLeft > 0;
    const rank = cards[0]!;
    this.lastSize = cards.length;
    if (follows) {
      this.follows++;
      this.note(player, FOLLOWED_ON, this.lastRank);
    } else this.rounds++;
    this.note(player, follows ? FOLLOWED_WITH : LED, rank);
    // With ties, a set lets the same cards follow as one a rank worse does without.
    this.lastRank = Math.min(rank + this.ties, JESTER);
    for (let i = 0; i < cards.length; i++) {
      this.unplayed[cards[i]!]!--;
      this.played[player]![cards[i]!]!++;
    }
    this.passesLeft = this.inRound - 1;
    this.cardCounts[player]! -= cards.length;
    if (this.cardCounts[player] !== 0) return;
    this.playing--;
    this.inRound--;
  }

  private note(player: Player, kind: number, rank: Card): void {
    const cards = this.cardCounts[player]!;
    const stage = cards < 6 ? 0 : cards < 11 ? 1 : 2;
    this.clues[player]!.push(((kind * 3 + Math.min(this.lastSize, 3) - 1) * 3 + stage) * JESTER + rank - 1);
  }
}
