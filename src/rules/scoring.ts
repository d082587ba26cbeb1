import type { Player } from "./numbers.ts";
import { STANDARD_RULES } from "./options.ts";
import { taxPairs } from "./roles.ts";

export const SCORINGS = ["none", "standard", "philanthropic"] as const;
/** A point for each player beaten and, if philanthropic, one to a Dalmuti whose Peon rises. */
export type Scoring = (typeof SCORINGS)[number];

/** The points that one hand earns, by player. `order` lists them by rank when the first card was led. */
export function pointsByPlayer(
  scoring: Scoring,
  order: readonly Player[],
  finished: readonly Player[],
): number[] {
  const byRank = pointsFor(scoring, order, finished);
  return order.map((_, player) => byRank[order.indexOf(player)]!);
}

/** The points that one hand earns, in the order of `ranking`: the ranking when the first card was led. */
export function pointsFor<T>(scoring: Scoring, ranking: readonly T[], finished: readonly T[]): number[] {
  const place = (rank: number): number => finished.indexOf(ranking[rank]!);
  const points = ranking.map((_, rank) => (scoring === "none" ? 0 : ranking.length - 1 - place(rank)));
  if (scoring === "philanthropic") {
    // A Dalmuti has a Peon of their own, whatever the two exchange.
    for (const { dalmuti, peon } of taxPairs(ranking.length, STANDARD_RULES))
      if (place(peon) < peon) points[dalmuti]!++;
  }
  return points;
}
