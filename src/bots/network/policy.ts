import { Features } from "./features.ts";
import { SHAPE } from "./layout.ts";
import { Network } from "./network.ts";
import { Prospects } from "./prospects.ts";
import type { Sight } from "./sight.ts";

/** Scores each of the sight's moves. Higher is better, and only differences mean anything. */
export type Policy = (sight: Sight) => number[];

/** What a point of a score is worth, in places. */
export const PLACES_A_POINT = 0.008;

export function policyOf(weights: Float32Array, clues: Float32Array): Policy {
  const network = new Network(SHAPE);
  const prospects = new Prospects();
  const features = new Features(network, prospects);
  prospects.load(clues);
  network.load(weights);
  return (sight) => {
    network.clear();
    return features.score(sight);
  };
}

export function indexOfBest(scores: readonly number[]): number {
  let best = 0;
  for (let i = 1; i < scores.length; i++) if (scores[i]! > scores[best]!) best = i;
  return best;
}
