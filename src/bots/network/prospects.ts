import { JESTER } from "../../rules/cards.ts";
import type { Card } from "../../rules/numbers.ts";
import { MAX_PLAYERS } from "../../rules/options.ts";
import { BELOW_NONE, CHANCES, CHANCES_A_ROW, SHARE_STEPS } from "../odds.ts";
import { Belief } from "./belief.ts";
import { RANKS } from "./memory.ts";
import type { Sight } from "./sight.ts";

/** The kernel foresees four sizes of set at a time, in a block of tables by rank and size. */
const TABLE = 64;
const WORSE = TABLE;
const OPPONENTS = 2 * TABLE;
const BLOCK = 1024;

/** A belief, and what it says of the sets that I might play: who could follow them, and when I could play them. */
export class Prospects extends Belief {
  /** By rank, the share of unseen cards that are better, and that with half of its own. */
  readonly standing = new Float64Array(RANKS);
  private readonly middles = this.floats(RANKS);
  private readonly cards = this.floats(MAX_PLAYERS);
  private readonly blocks = this.floats(4 * BLOCK);
  private readonly middlesAt = this.middles.byteOffset;
  private readonly cardsAt = this.cards.byteOffset;
  private readonly blocksAt = this.blocks.byteOffset;
  private readonly locatedAt = this.floats(MAX_PLAYERS * RANKS).byteOffset;
  private readonly chancesAt: number;
  private blocksFilled = 0;
  private ties = 0;

  constructor() {
    super();
    const chances = this.floats(CHANCES.length);
    chances.set(CHANCES);
    this.chancesAt = chances.byteOffset + 4 * BELOW_NONE;
  }

  override infer(sight: Sight): void {
    super.infer(sight);
    const { memory, held, cardCounts } = sight;
    const { count, opponents, standing, middles, shareAt, knownAt, looseAt, chancesAt, locatedAt } = this;
    this.blocksFilled = 0;
    this.ties = memory.ties;
    for (let index = 0; index < count; index++) this.cards[index] = cardCounts[opponents[index]!]!;
    this.kernel.locate(shareAt, knownAt, count, looseAt, chancesAt, SHARE_STEPS, CHANCES_A_ROW, locatedAt);
    let unseen = 0;
    for (let rank = 1; rank <= JESTER; rank++) unseen += memory.unplayed[rank]! - held[rank]!;
    const each = 1 / Math.max(1, unseen);
    for (let rank = 1, better = 0; rank < JESTER; rank++) {
      const own = memory.unplayed[rank]! - held[rank]!;
      standing[rank] = better * each;
      middles[rank] = (better + own / 2) * each;
      better += own;
    }
  }

  /** The mean standing of an opponent's cards: 0 is the best. */
  weakness(index: number): number {
    const row = 4 * RANKS * index;
    return (
      this.kernel.expect(this.shareAt + row, this.knownAt + row, this.looseAt, this.middlesAt) /
      this.cards[index]!
    );
  }

  /** How many ranks an opponent holds. */
  sets(index: number): number {
    return this.blocks[this.columnOf(1) + OPPONENTS + index * TABLE]!;
  }

  /** The chance that an opponent can't follow a set. */
  stops(index: number, rank: Card, size: number): number {
    return this.blocks[this.columnOf(size) + OPPONENTS + index * TABLE + 4 * (rank + this.ties)]!;
  }

  /** The chance that none can. */
  wins(rank: Card, size: number): number {
    return this.blocks[this.columnOf(size) + 4 * (rank + this.ties)]!;
  }

  /** How many of the others' sets it could follow. */
  openings(rank: Card, size: number): number {
    return this.blocks[this.columnOf(size) + WORSE + 4 * (rank - this.ties)]!;
  }

  private columnOf(size: number): number {
    const block = (size - 1) >> 2;
    if ((this.blocksFilled & (1 << block)) === 0) this.foresee(block);
    return block * BLOCK + ((size - 1) & 3);
  }

  private foresee(block: number): void {
    this.blocksFilled |= 1 << block;
    this.kernel.foresee(
      this.locatedAt,
      this.cardsAt,
      this.count,
      4 * block + 1,
      this.blocksAt + 4 * BLOCK * block,
    );
  }
}
