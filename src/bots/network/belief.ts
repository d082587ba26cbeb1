import { JESTER } from "../../rules/cards.ts";
import type { Card } from "../../rules/numbers.ts";
import { MAX_PLAYERS } from "../../rules/options.ts";
import { KERNEL } from "./believing.generated.ts";
import { exp } from "./exp.ts";
import { CLUES, type Memory, RANKS, taxClue } from "./memory.ts";
import { listOpponents, type Sight } from "./sight.ts";
import { floatsOf, heapOf, link } from "./wasm.ts";

interface Kernel {
  weigh(left: number, right: number, least: number, out: number): void;
  balance(shares: number, count: number, loose: number, room: number, rounds: number): void;
  expect(share: number, known: number, loose: number, worth: number): number;
  locate(
    shares: number,
    known: number,
    count: number,
    loose: number,
    chances: number,
    steps: number,
    rowLength: number,
    out: number,
  ): void;
  foresee(located: number, cards: number, count: number, size: number, out: number): void;
}

/** A row of logarithms for each clue: how much more likely it makes each rank. */
export const CLUE_WEIGHTS = CLUES * RANKS;
/** Rounds of scaling that bring the shares in line with everyone's count of cards. */
const BALANCINGS = 4;
/** No clue rules a card out altogether, since people do not play as the bots that it was learned from. */
const LEAST_LEANING = 0.02;
const ROW_BYTES = 4 * RANKS;
const HEAP_BYTES = 200_000;

export type Whereabouts = Pick<Belief, "opponents" | "count" | "known" | "loose" | "room" | "share">;

/**
 * Where the unseen cards probably are. Each clue makes each rank more or less likely in that player's hand.
 * Arrays are by `index * RANKS + rank`, where `index` counts opponents in the order of their turns.
 */
export class Belief {
  private readonly heap = heapOf(HEAP_BYTES);
  protected readonly floats = floatsOf(this.heap);
  protected readonly kernel: Kernel = link(KERNEL, this.heap);
  readonly opponents = new Int32Array(MAX_PLAYERS);
  count = 0;
  /** Cards whose holder is certain, from an exchange or a revolution. */
  readonly known = this.floats(MAX_PLAYERS * RANKS);
  /** By rank, the other unseen cards. */
  readonly loose = this.floats(RANKS);
  /** By opponent, how many of those they hold. */
  readonly room = this.floats(MAX_PLAYERS);
  /** The chance that one loose card of a rank is with an opponent. */
  readonly share = this.floats(MAX_PLAYERS * RANKS);
  /** The last row is for no clue at all. */
  private readonly odds = this.floats(CLUE_WEIGHTS + RANKS).fill(1);
  /** By player, the odds from so many of their clues in this memory. A play-out need only add the newest. */
  private readonly leanings = this.floats(MAX_PLAYERS * RANKS);
  private readonly weighed = new Int32Array(MAX_PLAYERS);
  private memory: Memory | null = null;
  // Asking an array for its address is slow.
  protected readonly knownAt = this.known.byteOffset;
  protected readonly looseAt = this.loose.byteOffset;
  protected readonly shareAt = this.share.byteOffset;
  private readonly roomAt = this.room.byteOffset;
  private readonly oddsAt = this.odds.byteOffset;
  private readonly leaningsAt = this.leanings.byteOffset;
  private isAnyKnown = false;

  load(weights: Float32Array): void {
    this.odds.set(weights.map(exp));
    this.memory = null;
  }

  infer(sight: Sight): void {
    const { memory, held, cardCounts } = sight;
    const { loose, room, opponents } = this;
    if (memory !== this.memory) {
      this.memory = memory;
      this.leanings.fill(1);
      this.weighed.fill(0);
    }
    if (this.isAnyKnown) this.known.fill(0);
    this.isAnyKnown = false;
    this.count = listOpponents(sight, opponents);
    for (let rank = 1; rank <= JESTER; rank++) loose[rank] = memory.unplayed[rank]! - held[rank]!;
    const isTaxed = haveTaxesMoved(sight);
    for (let index = 0; index < this.count; index++) {
      const player = opponents[index]!;
      room[index] = cardCounts[player]!;
      this.weighClues(
        index,
        memory.clues[player]!,
        isTaxed ? taxClue(sight.order, player, sight.rules) : CLUES,
      );
      this.recallFacts(sight, index);
    }
    this.kernel.balance(this.shareAt, this.count, this.looseAt, this.roomAt, BALANCINGS);
  }

  /** What was last inferred, safe from the next. */
  copy(): Whereabouts {
    return {
      opponents: this.opponents.slice(),
      count: this.count,
      known: this.known.slice(),
      loose: this.loose.slice(),
      room: this.room.slice(),
      share: this.share.slice(),
    };
  }

  expected(index: number, rank: Card): number {
    const at = index * RANKS + rank;
    return this.known[at]! + this.loose[rank]! * this.share[at]!;
  }

  private weighClues(index: number, clues: readonly number[], roleClue: number): void {
    const { kernel, oddsAt, weighed } = this;
    const player = this.opponents[index]!;
    const own = this.leaningsAt + player * ROW_BYTES;
    for (let i = weighed[player]!; i < clues.length; i++)
      kernel.weigh(own, oddsAt + clues[i]! * ROW_BYTES, 1e-9, own);
    weighed[player] = clues.length;
    kernel.weigh(own, oddsAt + roleClue * ROW_BYTES, LEAST_LEANING, this.shareAt + index * ROW_BYTES);
  }

  private recallFacts({ partner, gave, tribute, memory }: Sight, index: number): void {
    const player = this.opponents[index]!;
    const played = memory.played[player]!;
    if (player === memory.revolutionary) this.place(index, JESTER, 2 - played[JESTER]!);
    if (player !== partner) return;
    for (let first = 0, end = 0; first < gave.length; first = end) {
      const rank = gave[first]!;
      while (end < gave.length && gave[end] === rank) end++;
      this.place(index, rank, end - first - played[rank]!);
    }
    // My Peon paid their best cards, and so has none better.
    const worstPaid = tribute.length > 0 ? tribute[tribute.length - 1]! : 0;
    for (let rank = 1; rank < worstPaid; rank++) this.share[index * RANKS + rank] = 1e-9;
  }

  private place(index: number, rank: Card, wanted: number): void {
    const cards = Math.min(wanted, this.loose[rank]!, this.room[index]!);
    if (cards <= 0) return;
    this.isAnyKnown = true;
    this.known[index * RANKS + rank]! += cards;
    this.loose[rank]! -= cards;
    this.room[index]! -= cards;
  }
}

/** Whether a player's role is a clue to their cards. */
export function haveTaxesMoved({ phase, rules, memory }: Sight): boolean {
  return phase === "play" && memory.revolutionary < 0 && rules.taxes !== "none";
}
