import { PUZZLES } from "../bots/puzzles/collection.ts";
import type { Random } from "../rules/random.ts";
import { isWon, runsOf } from "./career/climbs.ts";
import { COURTS, climbIn } from "./career/courts.ts";
import type { Progress } from "./progress.ts";

/** How far along the collection a puzzle solved at the first try moves the player, and a missed one moves them back. */
const STRIDE = 10;

/**
 * The first puzzle not yet met at the player's level or, once those run out, below it. Then any left unsolved,
 * and then any at all. It is never `last`, the one just left.
 */
export function nextPuzzle({ puzzles }: Progress, random: Random, last?: string): string {
  const ids = PUZZLES.map(({ id }) => id);
  let level = 0;
  for (const { id, missed } of puzzles) {
    if (ids.includes(id)) level = Math.min(ids.length, Math.max(0, level + (missed ? -STRIDE : STRIDE)));
  }
  const nearestFirst = [...ids.slice(level), ...ids.slice(0, level).reverse()].filter((id) => id !== last);
  const met = new Map(puzzles.map(({ id, solved }) => [id, solved]));
  return (
    nearestFirst.find((id) => !met.has(id)) ??
    nearestFirst.find((id) => !met.get(id)) ??
    nearestFirst[Math.floor(random() * nearestFirst.length)]!
  );
}

/** The unsolved one of the player's `own` puzzles that comes after `last`, from the latest back and then round again. */
export function nextOwnPuzzle(progress: Progress, own: readonly string[], last: string): string | undefined {
  const index = own.indexOf(last);
  return index < 0 ? undefined : unsolved(progress, [...own.slice(index + 1), ...own.slice(0, index)]).at(-1);
}

/** What a try at a puzzle adds to the player's progress. Once it is solved, no slip counts. */
export function puzzleTried(
  { puzzles }: Progress,
  tried: Omit<Progress["puzzles"][number], "met">,
): Partial<Progress> {
  if (puzzles.some(({ id, solved }) => id === tried.id && solved)) return {};
  return { puzzles: [{ ...tried, met: puzzles.length }] };
}

export function unsolved({ puzzles }: Progress, ids: readonly string[]): string[] {
  const solved = new Set(puzzles.filter(({ solved }) => solved).map(({ id }) => id));
  return ids.filter((id) => !solved.has(id));
}

/** The fewest hands in which a court has been won, or null if it never has. */
export function bestWin(progress: Progress, court: number): number | null {
  const wins = runsOf(progress).filter((run) => run.court === court && isWon(run));
  return least(wins.map(({ places }) => climbIn(COURTS[court]!, places).hands));
}

function least(figures: (number | null)[]): number | null {
  return figures.reduce((a, b) => (a === null || (b !== null && b < a) ? b : a), null);
}
