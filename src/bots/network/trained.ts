import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { Belief, CLUE_WEIGHTS, type Whereabouts } from "./belief.ts";
import { WEIGHTS as CLUES } from "./clues.generated.ts";
import { WEIGHTS } from "./expert.generated.ts";
import { SHAPE } from "./layout.ts";
import { weightCount } from "./network.ts";
import { unpack } from "./packing.ts";
import { type Policy, policyOf } from "./policy.ts";
import { type Sight, sightOfView } from "./sight.ts";

const clues = (): Float32Array => unpack(CLUES, new Float32Array(CLUE_WEIGHTS));

// Each is built once, on first use: importing a bot should cost little, and a browser allows few heaps.
let policy: Policy | undefined;
let belief: Belief | undefined;

/** A network, trained by self-play, that weighs each move against what the play so far has given away. */
export function expertPolicy(sight: Sight): number[] {
  policy ??= policyOf(unpack(WEIGHTS, new Float32Array(weightCount(SHAPE))), clues());
  return policy(sight);
}

export function whereaboutsOf(view: View): Whereabouts {
  if (!belief) {
    belief = new Belief();
    belief.load(clues());
  }
  belief.infer(sightOfView(view));
  return belief.copy();
}

export interface Scored {
  move: Move;
  score: number;
}

/** Every legal move, the network's favourite first. */
export function favouritesOf(view: View): Scored[] {
  const scores = expertPolicy(sightOfView(view));
  return view.legalMoves.map((move, i) => ({ move, score: scores[i]! })).sort((a, b) => b.score - a.score);
}
