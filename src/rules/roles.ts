import type { Player, Rank } from "./numbers.ts";

/** The title that goes with a rank. */
export type Role = "greater-dalmuti" | "lesser-dalmuti" | "merchant" | "lesser-peon" | "greater-peon";

/** The role of the player at `rank`, counted from 0 at the top. */
export function roleAt(rank: Rank, players: number): Role {
  if (rank === 0) return "greater-dalmuti";
  if (rank === players - 1) return "greater-peon";
  if (players >= 4 && rank === 1) return "lesser-dalmuti";
  if (players >= 4 && rank === players - 2) return "lesser-peon";
  return "merchant";
}

/** A Dalmuti, their own Peon, and how many cards they exchange. */
export interface TaxPair {
  readonly dalmuti: Player;
  readonly peon: Player;
  readonly size: number;
}

export function taxPairs(players: number): TaxPair[] {
  const greater = { dalmuti: 0, peon: players - 1, size: 2 };
  return players < 4 ? [greater] : [greater, { dalmuti: 1, peon: players - 2, size: 1 }];
}
