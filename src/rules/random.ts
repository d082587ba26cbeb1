import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Returns a number in [0, 1). */
export type Random = () => number;

/** Repeatable randomness for tests, studies and training. Real deals need the platform's instead. */
export function seededRandom(seed: number): Random {
  // Neighbouring seeds start out alike: spread them, then jump along the sequence.
  const generator = xoroshiro128plus(Math.imul(seed, 0x9e3779b1));
  generator.jump();
  return () => uniformFloat32(generator);
}

/** Shuffles in place, and returns the same array. */
export function shuffle<T>(items: T[], random: Random): T[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    const item = items[i]!;
    items[i] = items[j]!;
    items[j] = item;
  }
  return items;
}
