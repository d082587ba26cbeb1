import { LEVELS, type Level } from "../bots/levels.ts";
import type { Rank } from "../rules/numbers.ts";
import { runsOf } from "./career/climbs.ts";
import { COURTS, climbIn } from "./career/courts.ts";
import { dailyDeal, dayOf } from "./daily.ts";
import type { Progress } from "./progress.ts";

/** The record that release 0.1.0 showed. Most of its hands have no moves left to grade. */
export interface EarlierRecord {
  days: number;
  /** How many times the throne was taken in a career. Holding it is the same reign. */
  reigns: number;
  /** The fewest hands from Greater Peon to the throne. */
  fastestClimb: number | null;
  /** Against five bots of one level, counting from 1. */
  meanPlaces: [Level, number][];
}

/** Null for someone who never played that release. A climb that was begun in it counts to its end. */
export function earlierRecord(progress: Progress): EarlierRecord | null {
  const { days, dailies, solo } = progress;
  const lastDay = days.at(-1);
  if (!lastDay) return null;
  const runs = runsOf(progress).filter(({ id }) => dayOf(new Date(Number(id))) <= lastDay);
  const climbs = runs.flatMap(({ court, places }) => climbIn(COURTS[court]!, places).toThrone ?? []);
  const results = Object.values(solo).flatMap<[Level, Rank]>(({ results }) => results);
  for (const { court, places } of runs) {
    const [level, other] = new Set(COURTS[court]!.bots);
    if (!other) for (const place of places) results.push([level!, place]);
  }
  for (const [day, { place, finishedAt }] of Object.entries(dailies))
    if (place !== null && finishedAt === undefined) results.push([dailyDeal(day)!.level, place]);
  return {
    days: days.length,
    reigns: runs.flatMap(({ places }) =>
      places.filter((place, hand) => place === 0 && places[hand - 1] !== 0),
    ).length,
    fastestClimb: climbs.length > 0 ? Math.min(...climbs) : null,
    meanPlaces: LEVELS.flatMap((level) => {
      const places = results.filter(([against]) => against === level).map(([, place]) => place + 1);
      return places.length > 0 ? [[level, places.reduce((a, b) => a + b) / places.length]] : [];
    }),
  };
}
