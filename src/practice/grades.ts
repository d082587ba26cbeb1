import { givenAway } from "../bots/coach/grade.ts";
import { PRINCIPLES, type Principle } from "../bots/coach/principles.ts";
import type { Daily, Grade, Progress } from "./progress.ts";

export const GRADES_KEPT = 2000;
/** How someone plays now is judged by this many hands. */
export const RECENT_HANDS = 20;

/** Release 0.1.0 kept no time, so its results stand at noon. */
export function finishOf(day: string, { finishedAt }: Daily): number {
  return finishedAt ?? Date.parse(`${day}T12:00Z`);
}

/** The grades of first tries, oldest first. */
export function countedGrades({ grades, dailies }: Progress): Grade[] {
  const seen = new Set<string>();
  return grades.filter(({ hand, at }) =>
    Object.hasOwn(dailies, hand) ? at === finishOf(hand, dailies[hand]!) : !seen.has(hand) && seen.add(hand),
  );
}

/** `id` is a daily deal's date, or the `idOfDeal` of a career's hand. */
export function gradeOf(progress: Progress, id: string): Grade | undefined {
  return countedGrades(progress).find(({ hand }) => hand === id);
}

/** The mean of what these hands gave away. */
export function meanGrade(grades: readonly Grade[]): number {
  return givenAway(grades.flatMap(({ mistakes }) => mistakes)) / grades.length;
}

const MOST_POINTS = 100;
const POINTS_IN_A_TREND = 10;

export interface Point {
  /** How many hands have been graded up to here, and when the last of them was. */
  hands: number;
  at: number;
  places: number;
  /** The mean of the hands up to here, going back `RECENT_HANDS` or more. */
  trend: number;
}

/** Grades as a chart can show them. In a long history, each point is the mean of several hands. */
export function pointsOf(grades: readonly Grade[]): { handsEach: number; points: Point[] } {
  const handsEach = Math.ceil(grades.length / MOST_POINTS);
  const points: Point[] = [];
  for (let hands = grades.length; hands > 0; hands -= handsEach) {
    const meanOfLast = (count: number): number => meanGrade(grades.slice(Math.max(0, hands - count), hands));
    const trend = meanOfLast(Math.max(RECENT_HANDS, POINTS_IN_A_TREND * handsEach));
    points.unshift({ hands, at: grades[hands - 1]!.at, places: meanOfLast(handsEach), trend });
  }
  return { handsEach, points };
}

/** What breaking each principle has lately cost, in places a hand, from the costliest down. */
export function costsByPrinciple(progress: Progress): { principle: Principle; places: number }[] {
  const recent = countedGrades(progress).slice(-RECENT_HANDS);
  const all = recent.flatMap(({ mistakes }) => mistakes);
  return PRINCIPLES.map((principle) => ({
    principle,
    places: givenAway(all.filter(([, broken]) => broken === principle)) / (recent.length || 1),
  })).sort((a, b) => b.places - a.places);
}

/** Every principle. Those that have cost the same are in the guide's order. */
export function weakestFirst(progress: Progress): Principle[] {
  return costsByPrinciple(progress).map(({ principle }) => principle);
}
