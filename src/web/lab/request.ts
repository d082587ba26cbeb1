import type { MobilityOptions, MobilityResult } from "../../lab/mobility.ts";
import type { SeatingResult } from "../../lab/seating.ts";
import type { StrategyOptions, StrategyResult } from "../../lab/strategy.ts";

export const STUDIES = ["mobility", "strategy", "seating"] as const;
export type StudyName = (typeof STUDIES)[number];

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
