// Makes the sparring partner, the clues and the expert, in that order. docs/bots.md has the method.
import { easy } from "../src/bots/easy.ts";
import { Belief } from "../src/bots/network/belief.ts";
import { ExpertFeatures } from "../src/bots/network/expert-features.ts";
import { RANKS } from "../src/bots/network/memory.ts";
import { WIDTH } from "../src/bots/network/network.ts";
import { pack, unpack } from "../src/bots/network/packing.ts";
import { plainFeatures } from "../src/bots/network/plain-features.ts";
import { botOf, policyOf } from "../src/bots/network/policy.ts";
import type { Bot } from "../src/rules/playout.ts";
import { seededRandom } from "../src/rules/random.ts";
import { learnClues } from "./clues.ts";
import { runCourse } from "./course.ts";
import { CRITIC_FEATURES } from "./critic.ts";
import { writeGenerated } from "./generated.ts";
import { untrained } from "./learner.ts";
import { thrifty } from "./thrifty.ts";

function save(path: string, weights: Float32Array, width: number): string[] {
  const rows = pack(weights, width);
  writeGenerated(path, "npm run train", "WEIGHTS: string[]", rows);
  return rows;
}

const weightsIn = (saved: Float32Array): Float32Array => saved.subarray(0, saved.length / 2);
const random = seededRandom(1);

const plain = await runCourse(
  {
    name: "plain",
    hands: 200_000,
    clues: null,
    seed: 1e6,
    handsAStep: 16,
    rate: 0.002,
    temperatures: [0.03, 0.02],
  },
  { policy: untrained(plainFeatures.size, random), critic: untrained(CRITIC_FEATURES, random) },
);
const sparring = botOf(
  policyOf(plainFeatures, save("training/sparring.generated.ts", weightsIn(plain.policy), WIDTH)),
);

// Weaker players sit in, so that the clues hold for more than one style.
const clues = learnClues([easy, thrifty, ...Array<Bot>(6).fill(sparring)], 60_000, random);
unpack(save("src/bots/network/clues.generated.ts", clues, RANKS), clues);

const expert = await runCourse(
  {
    name: "expert",
    hands: 2_000_000,
    clues,
    seed: 2e6,
    handsAStep: 48,
    rate: 0.0014,
    temperatures: [0.03, 0.008],
  },
  {
    policy: untrained(new ExpertFeatures(new Belief(clues)).size, random, plain.policy),
    critic: plain.critic,
  },
);
save("src/bots/network/expert.generated.ts", weightsIn(expert.policy), WIDTH);
