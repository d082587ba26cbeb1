import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { WEIGHTS } from "./expert.generated.ts";
import { SHAPE } from "./layout.ts";
import { weightCount } from "./network.ts";
import { unpack } from "./packing.ts";
import { type Policy, policyOf } from "./policy.ts";
import { type Sight, sightOfView } from "./sight.ts";
import { trainedClues } from "./trained-clues.ts";

// Built once, on first use: importing a bot should cost little, and a browser allows few heaps.
let policy: Policy | undefined;

/** A network, trained by self-play, that weighs each move against what the play so far has given away. */
export function expertPolicy(sight: Sight): number[] {
  policy ??= policyOf(unpack(WEIGHTS, new Float32Array(weightCount(SHAPE))), trainedClues());
  return policy(sight);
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
