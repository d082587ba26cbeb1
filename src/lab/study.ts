import type { Level } from "../bots/levels.ts";
import { loadQuickBot } from "../bots/load.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../rules/options.ts";
import type { Bot } from "../rules/playout.ts";

/** A study in small steps, so that whoever runs it can show progress, report early or stop. */
export interface Study<Result> {
  steps: number;
  step(): void;
  /** What the steps so far have found. */
  result(): Result;
}

/** A level or, at the command line, anyone's bot. */
export type BotName = string;
export type LoadBot = (name: BotName) => Promise<Bot>;

/** For where only levels can be named. */
export const loadLevel: LoadBot = (name) => loadQuickBot(name as Level);

export interface Played {
  /** Present where an expert played, since a study's is weaker than the one that people meet. */
  expertSearches?: false;
}

export function playedBy(levels: readonly (BotName | undefined)[]): Played {
  return levels.includes("expert") ? { expertSearches: false } : {};
}

export const LIMITS = {
  players: { min: MIN_PLAYERS, max: MAX_PLAYERS },
  /** Every finishing order is tried, and nine players have 362,880. */
  seatingPlayers: { min: MIN_PLAYERS, max: 9 },
  deals: { min: 100, max: 1_000_000 },
  seed: { min: 0, max: 2 ** 32 - 1 },
} as const;

export const DEFAULTS = {
  players: 6,
  seed: 1,
  mobility: { bots: "easy", deals: 3000 },
  strategy: { bots: "expert", deals: 200 },
} as const;
