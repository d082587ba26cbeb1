// Makes the expert's network and clues. docs/bots.md has the method.
import { SHAPE } from "../src/bots/network/layout.ts";
import { RANKS } from "../src/bots/network/memory.ts";
import { pack } from "../src/bots/network/packing.ts";
import { seededRandom } from "../src/rules/random.ts";
import { type Lesson, runCourse } from "./course.ts";
import { writeGenerated } from "./generated.ts";
import { Pupil } from "./pupil.ts";

const SEED = 1;
const CRITIC_STEPS = 500;
const STEPS = 9500;
/** Over these last steps, the rates fall to nothing and the play grows surer. */
const SETTLING_STEPS = 8500;

/** The critic knows nothing at first, so it learns alone. */
function criticsLesson(step: number): Lesson {
  const critic = 0.006 * Math.min((step + 1) / 20, 1 - (0.6 * step) / CRITIC_STEPS);
  return { hands: 64, temperature: 0.02, rates: { policy: 0, clues: 0, critic } };
}

function lesson(step: number): Lesson {
  const left = Math.min(1, (STEPS - step) / SETTLING_STEPS);
  const pace = Math.min(left, (step + 1) / 100);
  return {
    hands: 256,
    temperature: 0.01 + 0.012 * left,
    rates: { policy: 0.0012 * pace, clues: 0.002 * pace, critic: 0.0003 + 0.0017 * left },
  };
}

const pupil = new Pupil(seededRandom(SEED));
const lessons = [
  ...Array.from({ length: CRITIC_STEPS }, (_, step) => criticsLesson(step)),
  ...Array.from({ length: STEPS }, (_, step) => lesson(step)),
];
runCourse(pupil, lessons, SEED * 1e6);

for (const [name, rows] of Object.entries({
  expert: pack(pupil.weights.policy, SHAPE.width),
  clues: pack(pupil.weights.clues, RANKS),
}))
  writeGenerated(`src/bots/network/${name}.generated.ts`, "npm run train", "WEIGHTS: string[]", rows);
