import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { Belief } from "./belief.ts";
import { WEIGHTS as CLUE_WEIGHTS } from "./clues.generated.ts";
import { WEIGHTS } from "./expert.generated.ts";
import { ExpertFeatures } from "./expert-features.ts";
import { CLUES, RANKS } from "./memory.ts";
import { unpack } from "./packing.ts";
import { type Policy, policyOf } from "./policy.ts";
import { sightOfView } from "./sight.ts";

const clues = unpack(CLUE_WEIGHTS, new Float32Array(CLUES * RANKS));

export const newBelief = (): Belief => new Belief(clues);

/** A network, trained by self-play, that weighs each move against what the play so far has given away. */
export const expertPolicy: Policy = policyOf(new ExpertFeatures(newBelief()), WEIGHTS);

export interface Scored {
  move: Move;
  score: number;
}

/** Every legal move, the network's favourite first. */
export function favouritesOf(view: View): Scored[] {
  const scores = expertPolicy(sightOfView(view));
  return view.legalMoves.map((move, i) => ({ move, score: scores[i]! })).sort((a, b) => b.score - a.score);
}
