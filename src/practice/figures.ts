import { LEVELS, type Level } from "../bots/levels.ts";
import { PUZZLES } from "../bots/puzzles/collection.ts";
import type { Rank } from "../rules/numbers.ts";
import type { Random } from "../rules/random.ts";
import { COURTS, climbIn } from "./career.ts";
import { dailyDeal } from "./daily.ts";
import { type Progress, SEATS } from "./progress.ts";

/** How far along the collection a puzzle solved at the first try moves the player, and a missed one moves them back. */
const STRIDE = 10;

/** The first puzzle not yet met at the player's level or, once those run out, below it. Then any left unsolved, then one met before. */
export function nextPuzzle({ puzzles }: Progress, random: Random): string {
  const ids = PUZZLES.map(({ id }) => id);
  let level = 0;
  for (const { id, missed } of puzzles) {
    if (ids.includes(id)) level = Math.min(ids.length, Math.max(0, level + (missed ? -STRIDE : STRIDE)));
  }
  const nearestFirst = [...ids.slice(level), ...ids.slice(0, level).reverse()];
  const met = new Map(puzzles.map(({ id, solved }) => [id, solved]));
  return (
    nearestFirst.find((id) => !met.has(id)) ??
    nearestFirst.find((id) => !met.get(id)) ??
    ids[Math.floor(random() * ids.length)]!
  );
}

export function unsolved({ puzzles }: Progress, ids: readonly string[]): string[] {
  const solved = new Set(puzzles.filter(({ solved }) => solved).map(({ id }) => id));
  return ids.filter((id) => !solved.has(id));
}

/** The fewest hands in which a court has been won, or null if it never has. */
export function bestWin({ runs }: Progress, court: number): number | null {
  const climbs = Object.values(runs).flatMap((run) =>
    run.court === court ? climbIn(COURTS[court]!, run.places) : [],
  );
  return least(climbs.map(({ won, hands }) => (won ? hands : null)));
}

export function isOpen(progress: Progress, court: number): boolean {
  return court === 0 || bestWin(progress, court - 1) !== null;
}

/** The fewest hands from Greater Peon to the throne, at any court. */
export function fastestClimb({ runs }: Progress): number | null {
  return least(Object.values(runs).map(({ court, places }) => climbIn(COURTS[court]!, places).toThrone));
}

/** How many times the throne was taken in a career. Holding it is the same reign. */
export function reigns({ runs }: Progress): number {
  return Object.values(runs).flatMap(({ places }) =>
    places.filter((place, hand) => place === 0 && places[hand - 1] !== 0),
  ).length;
}

/** For each level, how many hands against five bots of it ended in each place. */
export function placesByLevel({ runs, dailies, solo }: Progress): Record<Level, number[]> {
  const counts = Object.fromEntries(LEVELS.map((level) => [level, new Array(SEATS).fill(0)])) as Record<
    Level,
    number[]
  >;
  const count = (level: Level, place: Rank): unknown => counts[level][place]!++;
  for (const { court, places } of Object.values(runs)) {
    const [level, other] = new Set(COURTS[court]!.bots);
    if (!other) for (const place of places) count(level!, place);
  }
  for (const [day, { place }] of Object.entries(dailies))
    if (place !== null) count(dailyDeal(day)!.level, place);
  for (const { results } of Object.values(solo)) for (const [level, place] of results) count(level, place);
  return counts;
}

function least(figures: (number | null)[]): number | null {
  return figures.reduce((a, b) => (a === null || (b !== null && b < a) ? b : a), null);
}
