import { climbOf, rankAtDeal } from "../../rules/revolution.ts";
import type { HandSummary } from "../../table/state/summary.ts";
import type { PersonId } from "../../table/state/table.ts";

/** How one person fared in one hand. Ranks count from 1 at the top. */
export interface Result {
  hand: number;
  players: number;
  dealtAt: number;
  place: number;
  climb: number;
  points: number | null;
  calledRevolution: boolean;
}

export interface Fortune {
  id: PersonId;
  /** The name that they last played under. */
  name: string;
  results: Result[];
}

/** The best figure of the evening, and everyone who reached it. */
export interface Feat {
  names: string[];
  count: number;
}

/** Everyone who has played: the last hand's players by their new rank, then those who stopped earlier. */
export function fortunesOf(hands: readonly HandSummary[]): Fortune[] {
  const fortunes = new Map<PersonId, Fortune>();
  for (const { number, players, finished, points, revolution } of hands.toReversed()) {
    for (const [place, player] of finished.entries()) {
      const { id, name } = players[player]!;
      if (!fortunes.has(id)) fortunes.set(id, { id, name, results: [] });
      fortunes.get(id)!.results.unshift({
        hand: number,
        players: players.length,
        dealtAt: rankAtDeal(player) + 1,
        climb: climbOf(player, finished),
        place: place + 1,
        points: points?.[player] ?? null,
        calledRevolution: revolution?.player === player,
      });
    }
  }
  return [...fortunes.values()];
}

/** Splits results wherever a hand was missed. */
export function unbrokenRuns(results: readonly Result[]): Result[][] {
  const runs: Result[][] = [];
  for (const [index, result] of results.entries()) {
    if (results[index - 1]?.hand === result.hand - 1) runs.at(-1)!.push(result);
    else runs.push([result]);
  }
  return runs;
}

export function meanPlace({ results }: Fortune): number {
  return results.reduce((sum, { place }) => sum + place, 0) / results.length;
}

/** Null if nobody has played a scored hand with them. */
export function totalPoints({ results }: Fortune): number | null {
  const scored = results.flatMap(({ points }) => points ?? []);
  return scored.length === 0 ? null : scored.reduce((sum, points) => sum + points);
}

function best(fortunes: readonly Fortune[], measure: (fortune: Fortune) => number): Feat | null {
  const figures = fortunes.map(measure);
  const count = Math.max(0, ...figures);
  return count === 0
    ? null
    : { count, names: fortunes.filter((_, i) => figures[i] === count).map(({ name }) => name) };
}

/** The most hands in a row finished first. */
export function longestReign(fortunes: readonly Fortune[]): Feat | null {
  return best(fortunes, ({ results }) =>
    Math.max(...unbrokenRuns(results.filter(({ place }) => place === 1)).map((run) => run.length)),
  );
}

/** The most places gained in one hand, from the rank at its deal. */
export function bestClimb(fortunes: readonly Fortune[]): Feat | null {
  return best(fortunes, ({ results }) => Math.max(...results.map(({ climb }) => climb)));
}

export function mostRevolutions(fortunes: readonly Fortune[]): Feat | null {
  return best(fortunes, ({ results }) => results.filter(({ calledRevolution }) => calledRevolution).length);
}

export function mostPoints(fortunes: readonly Fortune[]): Feat | null {
  return best(fortunes, (fortune) => totalPoints(fortune) ?? 0);
}
