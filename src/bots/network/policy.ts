import type { Bot } from "../../rules/playout.ts";
import { Network } from "./network.ts";
import { unpack } from "./packing.ts";
import type { Features } from "./plain-features.ts";
import { type Sight, sightOfView } from "./sight.ts";

/** Scores each of the sight's moves. Higher is better, and only differences mean anything. */
export type Policy = (sight: Sight) => number[];

export function scoreMoves(network: Network, features: Features, sight: Sight): number[] {
  features.addState(network, sight);
  network.endState();
  return sight.moves.map((move) => {
    features.addMove(network, sight, move);
    return network.endCandidate();
  });
}

/** The network is built on first use, so that importing a bot costs little. */
export function policyOf(features: Features, weights: readonly string[]): Policy {
  let network: Network | undefined;
  return (sight) => {
    if (!network) {
      network = new Network(features.size);
      unpack(weights, network.weights);
    }
    network.clear();
    return scoreMoves(network, features, sight);
  };
}

export function indexOfBest(scores: readonly number[]): number {
  return scores.indexOf(Math.max(...scores));
}

export function botOf(policy: Policy): Bot {
  return (view) => view.legalMoves[indexOfBest(policy(sightOfView(view)))]!;
}
