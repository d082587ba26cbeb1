import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { Networks, Shift } from "./shift.ts";

export interface Course extends Pick<Shift, "clues" | "seed" | "handsAStep" | "rate"> {
  name: string;
  hands: number;
  /** At the start and at the end. */
  temperatures: [number, number];
}

/** Fixed, so that the weights do not depend on the machine. */
const LEARNERS = 2;
const STEPS_A_SHIFT = 16;
const SHIFTS_A_CHECKPOINT = 20;
const CHECKPOINTS = new URL("checkpoints/", import.meta.url);

/** Two processes learn side by side, and are averaged after each shift. A stopped course goes on from its checkpoint. */
export async function runCourse(course: Course, start: Networks): Promise<Networks> {
  const { name, hands, handsAStep, clues, temperatures } = course;
  const handsAShift = LEARNERS * STEPS_A_SHIFT * handsAStep;
  const shifts = Math.ceil(hands / handsAShift);
  const file = new URL(`${name}-${hands}`, CHECKPOINTS);
  let { done, networks }: { done: number; networks: Networks } = existsSync(file)
    ? deserialize(readFileSync(file))
    : { done: 0, networks: start };
  const learners = Array.from({ length: LEARNERS }, () =>
    fork(new URL("shift.ts", import.meta.url), { serialization: "advanced" }),
  );

  while (done < shifts) {
    const left = 1 - done / shifts;
    const answers = learners.map(async (learner, index): Promise<Networks> => {
      learner.send({
        ...networks,
        clues,
        handsAStep,
        seed: course.seed + done * LEARNERS + index,
        firstStep: done * STEPS_A_SHIFT,
        steps: STEPS_A_SHIFT,
        rate: course.rate * Math.min(1, 1.25 * left),
        temperature: temperatures[1] + left * (temperatures[0] - temperatures[1]),
      } satisfies Shift);
      return (await once(learner, "message"))[0];
    });
    const learned = await Promise.all(answers);
    networks = {
      policy: mean(learned.map(({ policy }) => policy)),
      critic: mean(learned.map(({ critic }) => critic)),
    };
    if (++done % SHIFTS_A_CHECKPOINT !== 0 && done < shifts) continue;
    mkdirSync(CHECKPOINTS, { recursive: true });
    writeFileSync(new URL("partial", CHECKPOINTS), serialize({ done, networks }));
    renameSync(new URL("partial", CHECKPOINTS), file);
    console.log(`${name}: ${done * handsAShift} of ${shifts * handsAShift} hands`);
  }
  for (const learner of learners) learner.disconnect();
  return networks;
}

function mean(arrays: Float32Array[]): Float32Array {
  const total = new Float32Array(arrays[0]!.length);
  for (const array of arrays) for (let i = 0; i < total.length; i++) total[i]! += array[i]! / arrays.length;
  return total;
}
