import type { LogLine } from "../../rules/log.ts";
import type { Move, Play } from "../../rules/moves.ts";

export interface Round {
  /** Counted from 0. */
  index: number;
  /** Plays and passes. */
  moves: Move[];
  winner: number | null;
}

/** A hand's rounds so far. The last is the one under way, which may be waiting for its lead. */
export function roundsOf(log: readonly LogLine[]): Round[] {
  const rounds: Round[] = [{ index: 0, moves: [], winner: null }];
  for (const line of log) {
    if (line.type === "play" || line.type === "pass") rounds.at(-1)!.moves.push(line);
    if (line.type !== "won-round") continue;
    rounds.at(-1)!.winner = line.player;
    rounds.push({ index: rounds.length, moves: [], winner: null });
  }
  return rounds;
}

export function playsIn({ moves }: Round): Play[] {
  return moves.filter((move) => move.type === "play");
}
