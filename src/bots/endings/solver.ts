import { type Counts, JESTER } from "../../rules/cards.ts";
import type { Hand } from "../../rules/hand.ts";
import { legalMoves } from "../../rules/legality.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import { worstHeld } from "../easy.ts";
import { after, cardsLeft, playersLeft } from "../position.ts";

/** Up to this many cards between the two, an ending is always solved. */
export const ALWAYS_SOLVED = 20;

/** How many positions a solver may visit. A count, unlike a clock, repeats from a seed. */
function limitFor(cards: number): number {
  if (cards <= ALWAYS_SOLVED) return Infinity;
  // The biggest endings are solved quickly, because one side is far ahead, or not at all.
  return cards <= 28 ? 20_000 : 1000;
}

/** A key ends in who is on turn, and the size and number of the set to beat. */
const SITUATIONS = 2 * 16 * 16;
const GAVE_UP = Symbol("gave up");

interface Side {
  readonly player: Player;
  readonly held: Counts;
  /** By number, what one card adds to a position's key. */
  readonly strides: number[];
  cards: number;
}

/** Solves one ending of two players, and any position that follows from it. */
export class Solver {
  private readonly sides: Side[];
  private readonly known = new Map<number, boolean>();
  private readonly limit: number;
  /** 1 where a set may follow one of the same number, and otherwise 0. */
  private readonly tie: number;
  private key = 0;

  constructor(ending: Hand) {
    this.tie = Number(ending.rules.ties === "allowed");
    let stride = SITUATIONS;
    this.sides = playersLeft(ending).map((player) => {
      const held = ending.counts[player]!.slice();
      const strides = held.map((count) => {
        stride *= count + 1;
        return stride / (count + 1);
      });
      return { player, held, strides, cards: 0 };
    });
    this.limit = Number.isSafeInteger(stride) ? limitFor(cardsLeft(ending)) : 0;
  }

  get positions(): number {
    return this.known.size;
  }

  /** Whether the move wins by force. Null if the ending is too big to tell. */
  wins(hand: Hand, move: Move): boolean | null {
    const winner = this.winner(after(hand, move));
    return winner === null ? null : winner === move.player;
  }

  /** Who goes out first if both play their best. */
  winner(hand: Hand): Player | null {
    const { turn, toBeat } = hand;
    if (hand.phase === "over") return hand.finished.at(-2)!;
    const [mover, other] = (this.sides[0]!.player === turn ? this.sides : this.sides.toReversed()) as [
      Side,
      Side,
    ];
    // The set of someone who has gone out may face both players in turn, so a pass need not end the round.
    // Only there can a pass be binding.
    if (toBeat && toBeat.player !== other.player) {
      const outcomes = legalMoves(hand, turn).map((move) => this.wins(hand, move));
      return outcomes.includes(true) ? turn : outcomes.includes(null) ? null : other.player;
    }
    this.key = 0;
    for (const side of this.sides) {
      side.cards = hand.cardCounts[side.player]!;
      for (let rank = 1; rank <= JESTER; rank++) {
        side.held[rank] = hand.counts[side.player]![rank]!;
        this.key += side.held[rank]! * side.strides[rank]!;
      }
    }
    try {
      const wins = toBeat
        ? this.face(mover, other, toBeat.cards[0]!, toBeat.cards.length)
        : this.search(mover, other, 0, 0);
      return wins ? turn : other.player;
    } catch (error) {
      if (error === GAVE_UP) return null;
      throw error;
    }
  }

  /** Whether `me` wins, on turn to play `size` cards better than `rank`, or at a lead if both are 0. */
  private search(me: Side, other: Side, rank: Card, size: number): boolean {
    const key = this.key + (me === this.sides[0] ? 0 : SITUATIONS / 2) + size * 16 + rank;
    let wins = this.known.get(key);
    if (wins === undefined) {
      if (this.positions >= this.limit) throw GAVE_UP;
      wins = size === 0 ? this.lead(me, other) : this.follow(me, other, rank, size);
      this.known.set(key, wins);
    }
    return wins;
  }

  /** Sets that allow the same answers are one position. */
  private face(me: Side, other: Side, rank: Card, size: number): boolean {
    const answer = worstAnswer(me, rank + this.tie, size);
    return answer > 0 ? this.search(me, other, answer + 1, size) : !this.search(other, me, 0, 0);
  }

  private lead(me: Side, other: Side): boolean {
    const { held } = me;
    let beatable = 0;
    for (let rank = 1; rank < JESTER; rank++)
      if (held[rank]! > 0 && worstAnswer(other, rank + this.tie, held[rank]!) > 0) beatable++;
    if (beatable <= 1) return true;
    const wild = held[JESTER]!;
    // Whole sets first, and the worst first: most wins are among them.
    for (let jesters = 0; jesters <= wild; jesters++) {
      for (let rank = JESTER - 1; rank >= 1; rank--)
        if (held[rank]! > 0 && this.play(me, other, rank, held[rank]!, jesters)) return true;
    }
    for (let rank = JESTER - 1; rank >= 1; rank--) {
      for (let naturals = held[rank]! - 1; naturals >= 1; naturals--) {
        for (let jesters = 0; jesters <= wild; jesters++)
          if (this.play(me, other, rank, naturals, jesters)) return true;
      }
    }
    for (let jesters = 1; jesters <= wild; jesters++)
      if (this.play(me, other, JESTER, jesters, 0)) return true;
    return false;
  }

  private follow(me: Side, other: Side, toBeat: Card, size: number): boolean {
    const { held } = me;
    const wild = Math.min(held[JESTER]!, size - 1);
    for (let jesters = 0; jesters <= wild; jesters++) {
      for (let rank = toBeat - 1; rank >= 1; rank--)
        if (held[rank]! >= size - jesters && this.play(me, other, rank, size - jesters, jesters)) return true;
    }
    return !this.search(other, me, 0, 0);
  }

  private play(me: Side, other: Side, rank: Card, naturals: number, jesters: number): boolean {
    const size = naturals + jesters;
    if (size === me.cards) return true;
    this.add(me, rank, -naturals, -jesters);
    const wins = !this.face(other, me, rank, size);
    this.add(me, rank, naturals, jesters);
    return wins;
  }

  private add(side: Side, rank: Card, naturals: number, jesters: number): void {
    side.held[rank]! += naturals;
    side.held[JESTER]! += jesters;
    side.cards += naturals + jesters;
    this.key += naturals * side.strides[rank]! + jesters * side.strides[JESTER]!;
  }
}

/** The worst number better than `rank` of which this side can make a set, or 0. */
function worstAnswer({ held }: Side, rank: Card, size: number): Card {
  return worstHeld(held, rank, Math.max(1, size - held[JESTER]!));
}
