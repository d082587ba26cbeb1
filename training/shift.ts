// A child process: it plays one shift of self-play for each message, and answers with what it learned.
import { Belief } from "../src/bots/network/belief.ts";
import { ExpertFeatures } from "../src/bots/network/expert-features.ts";
import { plainFeatures } from "../src/bots/network/plain-features.ts";
import { seededRandom } from "../src/rules/random.ts";
import { SelfPlay } from "./self-play.ts";
import { practiceHand } from "./tables.ts";

export interface Networks {
  policy: Float32Array;
  critic: Float32Array;
}

export interface Shift extends Networks {
  /** Null for the plain network. */
  clues: Float32Array | null;
  seed: number;
  firstStep: number;
  steps: number;
  handsAStep: number;
  rate: number;
  temperature: number;
}

let selfPlay: SelfPlay | undefined;

process.on("message", (shift: Shift) => {
  selfPlay ??= new SelfPlay(shift.clues ? new ExpertFeatures(new Belief(shift.clues)) : plainFeatures);
  const { policy, critic } = selfPlay;
  const random = seededRandom(shift.seed);
  policy.saved.set(shift.policy);
  critic.saved.set(shift.critic);
  for (let step = shift.firstStep; step < shift.firstStep + shift.steps; step++) {
    for (let i = 0; i < shift.handsAStep; i++)
      selfPlay.learnFrom(practiceHand(random), shift.temperature, random);
    policy.update(shift.rate, step);
    critic.update(shift.rate, step);
  }
  process.send!({ policy: policy.saved.slice(), critic: critic.saved.slice() } satisfies Networks);
});
