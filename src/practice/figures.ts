import { LEVELS, type Level } from "../bots/levels.ts";
import { PUZZLES } from "../bots/puzzles/collection.ts";
import type { Rank } from "../rules/numbers.ts";
import type { Random } from "../rules/random.ts";
import { isWon, runsOf } from "./career/climbs.ts";
import { COURTS, climbIn } from "./career/courts.ts";
import { dailyDeal } from "./daily.ts";
import { type Progress, SEATS } from "./progress.ts";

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

/** The fewest hands from Greater Peon to the throne, at any court. */
export function fastestClimb(progress: Progress): number | null {
  return least(runsOf(progress).map(({ court, places }) => climbIn(COURTS[court]!, places).toThrone));
}

/** Every finished hand of the career, with the place in the one before. A hand before a fork counts once. */
function careerHands(progress: Progress): { court: number; place: Rank; before?: Rank }[] {
  const hands = runsOf(progress).flatMap(({ id, court, places }) =>
    places.map(
      (place, hand) =>
        [`${id} ${places.slice(0, hand + 1)}`, { court, place, before: places[hand - 1] }] as const,
    ),
  );
  return [...new Map(hands).values()];
}

/** How many times the throne was taken in a career. Holding it is the same reign. */
export function reigns(progress: Progress): number {
  return careerHands(progress).filter(({ place, before }) => place === 0 && before !== 0).length;
}

/** For each level, how many hands against five bots of it ended in each place. */
export function placesByLevel(progress: Progress): Record<Level, number[]> {
  const { dailies, solo } = progress;
  const counts = Object.fromEntries(LEVELS.map((level) => [level, new Array(SEATS).fill(0)])) as Record<
    Level,
    number[]
  >;
  const count = (level: Level, place: Rank): unknown => counts[level][place]!++;
  for (const { court, place } of careerHands(progress)) {
    const [level, other] = new Set(COURTS[court]!.bots);
    if (!other) count(level!, place);
  }
  for (const [day, { place }] of Object.entries(dailies))
    if (place !== null) count(dailyDeal(day)!.level, place);
  for (const { results } of Object.values(solo)) for (const [level, place] of results) count(level, place);
  return counts;
}

function least(figures: (number | null)[]): number | null {
  return figures.reduce((a, b) => (a === null || (b !== null && b < a) ? b : a), null);
}
