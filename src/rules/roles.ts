export type Role = "greater-dalmuti" | "lesser-dalmuti" | "merchant" | "lesser-peon" | "greater-peon";

/** The role of the player at `rank`, counted from 0 at the top. */
export function roleAt(rank: number, players: number): Role {
  if (rank === 0) return "greater-dalmuti";
  if (rank === players - 1) return "greater-peon";
  if (players >= 4 && rank === 1) return "lesser-dalmuti";
  if (players >= 4 && rank === players - 2) return "lesser-peon";
  return "merchant";
}

/** A Dalmuti's rank, their own Peon's, and how many cards they exchange. */
export interface TaxPair {
  readonly dalmuti: number;
  readonly peon: number;
  readonly size: number;
}

export function taxPairs(players: number): TaxPair[] {
  const greater = { dalmuti: 0, peon: players - 1, size: 2 };
  return players < 4 ? [greater] : [greater, { dalmuti: 1, peon: players - 2, size: 1 }];
}

/** The ranking with a newcomer midway down it; of two middle places, the lower. */
export function withNewcomer<T>(ranking: readonly T[], newcomer: T): T[] {
  return ranking.toSpliced(Math.ceil(ranking.length / 2), 0, newcomer);
}
