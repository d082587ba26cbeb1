import { CLUE_WEIGHTS } from "../src/bots/network/belief.ts";
import { SHAPE } from "../src/bots/network/layout.ts";
import { weightCount } from "../src/bots/network/network.ts";
import { unpack } from "../src/bots/network/packing.ts";
import { indexOfBest, policyOf } from "../src/bots/network/policy.ts";
import { sightOfView } from "../src/bots/network/sight.ts";
import type { Bot } from "../src/rules/playout.ts";
import { WEIGHTS as CLUES } from "./yardstick-clues.generated.ts";
import { WEIGHTS } from "./yardstick-network.generated.ts";

/** The weights of release 0.1.0, from which training starts. */
export function yardstickWeights(): Record<"policy" | "clues", Float32Array> {
  return {
    policy: unpack(WEIGHTS, new Float32Array(weightCount(SHAPE))),
    clues: unpack(CLUES, new Float32Array(CLUE_WEIGHTS)),
  };
}

export function botOf(weights: ReturnType<typeof yardstickWeights>): Bot {
  const policy = policyOf(weights.policy, weights.clues);
  return (view) => view.legalMoves[indexOfBest(policy(sightOfView(view)))]!;
}

/** Those weights with no search or solver. */
export const yardstick: Bot = botOf(yardstickWeights());
