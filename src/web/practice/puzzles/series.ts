import { dayOf } from "../../../practice/daily.ts";
import { weakestFirst } from "../../../practice/grades.ts";
import type { Tried } from "../../../practice/progress.ts";
import { type Kind, kindNamed } from "../../../practice/puzzles/kinds.ts";
import { type Learner, nextPuzzle } from "../../../practice/puzzles/next.ts";
import { puzzleTried } from "../../../practice/puzzles/tries.ts";
import { href, navigate } from "../../platform/router.ts";
import { ownPuzzles } from "../../storage/own-puzzles.ts";
import { addProgress, progress } from "../../storage/progress.ts";

/** What the next puzzle keeps to: a kind chosen in the guide, the record's weakest principle, or with `next` nothing. */
export type Series = Kind | "weakest" | "next";

export const seriesNamed = (name?: string): Series | undefined =>
  name === "weakest" || name === "next" ? name : kindNamed(name);

export interface PuzzleProps {
  id: string;
  series: Series;
}

export function learner(today = dayOf(new Date())): Learner {
  return { progress: progress.value, own: ownPuzzles.value, today };
}

/** It takes the place of the present page, so that Back leaves the puzzles in one step. */
export function openNext(series: Series, last?: string): void {
  const kind = series === "weakest" ? weakestFirst(progress.peek())[0] : kindNamed(series);
  const id = nextPuzzle(learner(), Math.random, { kind, last });
  navigate(href("practice", "puzzle", id, ...(kind ? [series] : [])), { replace: true });
}

export const backFrom = (series: Series): string =>
  kindNamed(series) ? href("strategy", series) : href("practice");

export function countTry(tried: Pick<Tried, "id" | "missed" | "solved">): void {
  addProgress(puzzleTried(progress.peek(), tried, dayOf(new Date())));
}
