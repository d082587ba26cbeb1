import type { ComponentChildren } from "preact";
import type { Move } from "../../../rules/moves.ts";

export interface Action {
  label: string;
  run: (() => void) | undefined;
}

/** The hold that a lesson, a puzzle or a challenge has on the game. */
export interface Guide {
  title: string;
  advice: ComponentChildren;
  /** Narrows the legal moves. With it, nothing is answered for the player. */
  allows?(move: Move): boolean;
  /** Is given the player's move instead of the table, which stays as it is. */
  judge?(move: Move): void;
  /** Said when they try a move that it does not allow. */
  refusal?: string;
  /** An ending on its own: nobody has a rank, and no ceremony covers the last set. */
  plain?: boolean;
  /** Takes the place of the main button. */
  next?: Action;
}
