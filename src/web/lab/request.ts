import type { MobilityOptions, MobilityResult } from "../../lab/mobility.ts";
import type { SeatingResult } from "../../lab/seating.ts";
import type { StrategyOptions, StrategyResult } from "../../lab/strategy.ts";
import { rulesOf } from "../../rules/options.ts";
import type { Experiment } from "./experiment.ts";

export type Request =
  | { study: "mobility"; options: MobilityOptions }
  | { study: "strategy"; options: StrategyOptions }
  | { study: "seating" };

/** What the worker has found so far. */
export type Report = { done: number; steps: number } & (
  | { study: "mobility"; result: MobilityResult }
  | { study: "strategy"; result: StrategyResult }
  | { study: "seating"; result: SeatingResult }
);

export function requestFor({ question, variant, players, bots, deals, seed }: Experiment): Request {
  if (question === "seating") return { study: question };
  const options = { ...rulesOf(variant.rules), players, bots, deals, seed };
  return question === "strategy"
    ? { study: question, options }
    : { study: "mobility", options: { ...options, compare: question } };
}
