import { dayOf } from "../../../practice/daily.ts";
import type { Tried } from "../../../practice/progress.ts";
import type { Kind } from "../../../practice/puzzles/kinds.ts";
import { type Learner, nextPuzzle } from "../../../practice/puzzles/next.ts";
import { puzzleTried } from "../../../practice/puzzles/tries.ts";
import { href, navigate } from "../../platform/router.ts";
import { ownPuzzles } from "../../storage/own-puzzles.ts";
import { addProgress, progress } from "../../storage/progress.ts";

export interface PuzzleProps {
  id: string;
  /** The kind that was chosen in the guide, which the next puzzle keeps to. */
  kind: Kind | undefined;
}

export function learner(today = dayOf(new Date())): Learner {
  return { progress: progress.value, own: ownPuzzles.value, today };
}

/** It takes the place of the present page, so that Back leaves the puzzles in one step. */
export function openNext(kind: Kind | undefined, last?: string): void {
  const id = nextPuzzle(learner(), Math.random, { kind, last });
  navigate(href("practice", "puzzle", id, ...(kind ? [kind] : [])), { replace: true });
}

export const backFrom = (kind: Kind | undefined): string =>
  kind ? href("strategy", kind) : href("practice");

export function countTry(tried: Pick<Tried, "id" | "missed" | "solved">): void {
  addProgress(puzzleTried(progress.peek(), tried, dayOf(new Date())));
}
