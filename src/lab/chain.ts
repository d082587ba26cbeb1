import { sumOf } from "./estimates.ts";

/** `[i][j]` is the chance that a player of rank `i` finishes in place `j`, and so has rank `j` next. */
export type Chain = number[][];

/** From 1, the best. */
export function meanPlace(chain: Chain, rank: number): number {
  return sumOf(chain[rank]!.map((chance, place) => chance * (place + 1)));
}

/** How many hands in a row a Greater Dalmuti holds the throne, on average. */
export function reign(chain: Chain): number {
  return 1 / (1 - chain[0]![0]!);
}

/** How many hands a Greater Peon plays, on average, up to and including the first that they win. */
export function climb(chain: Chain): number {
  const { hands, chances } = topAndBottom(chain);
  return hands.at(-1)! / chances.at(-1)![0]!;
}

/** The share of a very long evening that a player spends on the throne. */
export function throneShare(chain: Chain): number {
  const { hands, chances } = topAndBottom(chain);
  return 1 / (hands[0]! + chances[0]!.at(-1)! * climb(chain));
}

/** Folds the middle ranks away, leaving the hands from each end until either end, and the chance of each. */
function topAndBottom(chain: Chain): { hands: number[]; chances: Chain } {
  const hands = chain.map(() => 1);
  const chances = chain.map((row) => [...row]);
  for (let middle = 1; middle < chain.length - 1; middle++) {
    const through = chances[middle]!;
    for (const [rank, row] of chances.entries()) {
      if (rank === middle) continue;
      const visits = row[middle]! / (1 - through[middle]!);
      hands[rank]! += visits * hands[middle]!;
      for (const [place, chance] of through.entries()) row[place]! += visits * chance;
      row[middle] = 0;
    }
  }
  return { hands, chances };
}
