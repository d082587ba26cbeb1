import { LEVELS, type Level } from "../levels.ts";
import typical from "./typical.generated.json" with { type: "json" };

/** What each level gives away in a hand among medium bots, on average, as `bench/grade.ts` measures it. */
export const TYPICAL: Readonly<Record<Level, number>> = typical;
/** A place means something else at a table of another size. */
export const TYPICAL_PLAYERS = 6;

/** A hand's grade: the places that its mistakes gave away. */
export function givenAway(mistakes: readonly (readonly [places: number, ...unknown[]])[]): number {
  return mistakes.reduce((tenths, [places]) => tenths + Math.round(places * 10), 0) / 10;
}

/** The strongest level whose average this grade equals or betters. */
export function levelReached(places: number): Level | undefined {
  return LEVELS.findLast((level) => places <= TYPICAL[level]);
}
