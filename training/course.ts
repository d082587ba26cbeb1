import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { Pupil, Rates, Weights } from "./pupil.ts";
import type { Shift } from "./self-play.ts";

/** How many hands to play before a step, and how far to step. */
export interface Lesson extends Pick<Shift, "hands" | "temperature"> {
  rates: Rates;
}

/** Fixed, so that the weights do not depend on the machine. */
const PROCESSES = 2;
const STEPS_A_CHECKPOINT = 50;
const CHECKPOINTS = new URL("checkpoints/", import.meta.url);
const LATEST = new URL("latest", CHECKPOINTS);

/** Two processes share each lesson's hands. A course that was stopped goes on from its checkpoint. */
export async function runCourse(pupil: Pupil, lessons: readonly Lesson[], seed: number): Promise<void> {
  const players = Array.from({ length: PROCESSES }, () =>
    fork(new URL("shift.ts", import.meta.url), { serialization: "advanced" }),
  );
  for (let step = resume(pupil); step < lessons.length; ) {
    const { hands, temperature, rates } = lessons[step]!;
    const answers = players.map(async (player, index): Promise<Weights> => {
      player.send({
        weights: pupil.weights,
        seed: seed + step * PROCESSES + index,
        hands: hands / PROCESSES,
        temperature,
      } satisfies Shift);
      return (await once(player, "message"))[0];
    });
    pupil.learn((await Promise.all(answers)).reduce(addTo), rates, step);
    if (++step % STEPS_A_CHECKPOINT !== 0) continue;
    keep(pupil, step);
    console.log(`${step} of ${lessons.length} steps`);
  }
  for (const player of players) player.disconnect();
}

function addTo(total: Weights, more: Weights): Weights {
  for (const name of ["policy", "critic", "clues"] as const) {
    const [sums, terms] = [total[name], more[name]];
    for (let i = 0; i < sums.length; i++) sums[i]! += terms[i]!;
  }
  return total;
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
