import { type Counts, deckCounts, JESTER, noCounts } from "../../rules/cards.ts";
import { handSizes } from "../../rules/deal.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import { type Role, roleAt } from "../../rules/roles.ts";

export const RANKS = JESTER + 1;

const ROLES: Role[] = ["greater-dalmuti", "lesser-dalmuti", "merchant", "lesser-peon", "greater-peon"];
export const roleIndex = (order: readonly Player[], player: Player): number =>
  ROLES.indexOf(roleAt(order.indexOf(player), order.length));

// A clue is something that a player was seen to do, by kind, size of set, cards in hand and rank.
const LED = 0;
const FOLLOWED_WITH = 1;
const FOLLOWED_ON = 2;
const PASSED = 3;
const PASSED_AGAIN = 4;
const TAXED = 5 * 3 * 3 * JESTER;
export const CLUES = TAXED + ROLES.length * 4;

/** The clue that a player's role gives once taxes are paid. */
export function taxClue(order: readonly Player[], player: Player): number {
  return TAXED + roleIndex(order, player) * 4 + [4, 6, 9, Infinity].findIndex((size) => order.length < size);
}

/** What anyone watching a hand could remember of it. */
export class Memory {
  readonly unplayed: Counts;
  /** By player. */
  readonly played: Counts[];
  readonly clues: number[][];
  /** By player and size of set, the worst rank that they have let pass. */
  readonly passedOn: Counts[];
  revolutionary = -1;
  private readonly cardCounts: number[];
  private lastRank = 0;
  private lastSize = 0;
  /** How many more passes end the round. */
  private passesLeft = 0;
  private playing: number;

  constructor(players: number, highestRank: number, history: readonly Move[] = []) {
    this.unplayed = deckCounts(highestRank);
    this.cardCounts = handSizes(players, highestRank);
    this.played = this.cardCounts.map(noCounts);
    this.passedOn = this.cardCounts.map(noCounts);
    this.clues = this.cardCounts.map(() => []);
    this.playing = players;
    for (const move of history) this.see(move);
  }

  see(move: Move): void {
    if (move.type === "pass") this.seePass(move.player);
    else if (move.type === "play") this.seePlay(move.player, move.cards);
    else if (move.type === "revolution") this.revolutionary = move.player;
  }

  private seePass(player: Player): void {
    const passedOn = this.passedOn[player]!;
    const { lastRank, lastSize } = this;
    this.passesLeft--;
    if (this.cardCounts[player]! < lastSize) return;
    const isNews = lastRank > passedOn[Math.min(lastSize, JESTER)]!;
    if (isNews) passedOn[Math.min(lastSize, JESTER)] = lastRank;
    this.note(player, isNews ? PASSED : PASSED_AGAIN, lastRank);
  }

  private seePlay(player: Player, cards: readonly Card[]): void {
    const follows = this.passesLeft > 0;
    this.lastSize = cards.length;
    if (follows) this.note(player, FOLLOWED_ON, this.lastRank);
    this.lastRank = cards[0]!;
    this.note(player, follows ? FOLLOWED_WITH : LED, this.lastRank);
    for (let i = 0; i < cards.length; i++) {
      this.unplayed[cards[i]!]!--;
      this.played[player]![cards[i]!]!++;
    }
    this.passesLeft = this.playing - 1;
    this.cardCounts[player]! -= cards.length;
    if (this.cardCounts[player] === 0) this.playing--;
  }

  private note(player: Player, kind: number, rank: Card): void {
    const cards = this.cardCounts[player]!;
    const stage = cards < 6 ? 0 : cards < 11 ? 1 : 2;
    this.clues[player]!.push(((kind * 3 + Math.min(this.lastSize, 3) - 1) * 3 + stage) * JESTER + rank - 1);
  }
}
