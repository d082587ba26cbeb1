import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { Pupil, Rates } from "./pupil.ts";
import { SelfPlay, type Shift } from "./self-play.ts";

/** How many hands to play before a step, and how far to step. */
export interface Lesson extends Pick<Shift, "hands" | "temperature"> {
  rates: Rates;
}

const STEPS_A_CHECKPOINT = 100;
const CHECKPOINTS = new URL("checkpoints/", import.meta.url);
const LATEST = new URL("latest", CHECKPOINTS);

/** A course that was stopped goes on from its checkpoint. */
export function runCourse(pupil: Pupil, lessons: readonly Lesson[], seed: number): void {
  const selfPlay = new SelfPlay();
  for (let step = resume(pupil); step < lessons.length; ) {
    const { rates, ...shift } = lessons[step]!;
    pupil.learn(selfPlay.play({ ...shift, weights: pupil.weights, seed: seed + step }), rates, step);
    if (++step % STEPS_A_CHECKPOINT !== 0) continue;
    keep(pupil, step);
    console.log(`${step} of ${lessons.length} steps`);
  }
}

function keep(pupil: Pupil, steps: number): void {
  const partial = new URL("partial", CHECKPOINTS);
  mkdirSync(CHECKPOINTS, { recursive: true });
  writeFileSync(partial, serialize({ steps, saved: pupil.saved }));
  renameSync(partial, LATEST);
}

/** Returns how many steps have been taken. */
function resume(pupil: Pupil): number {
  if (!existsSync(LATEST)) return 0;
  const { steps, saved }: { steps: number; saved: Float32Array[] } = deserialize(readFileSync(LATEST));
  for (const [i, array] of pupil.saved.entries()) array.set(saved[i]!);
  return steps;
}
