import { PRINCIPLES, type Principle } from "../../bots/coach/principles.ts";
import { PUZZLES } from "../../bots/puzzles/collection.ts";
import { BY_PRINCIPLE } from "./collection.generated.ts";

/** What a puzzle is about. */
export type Kind = Principle | "endings";

export const KINDS: readonly Kind[] = [...PRINCIPLES, "endings"];

export const kindNamed = (name?: string): Kind | undefined => KINDS.find((kind) => kind === name);

/** The ids of those that come with the game, easiest first. */
export function shipped(kind: Kind): readonly string[] {
  return kind === "endings" ? PUZZLES.map(({ id }) => id) : BY_PRINCIPLE[kind];
}

export const isShipped = (id: string): boolean => KINDS.some((kind) => shipped(kind).includes(id));

/** Where one habit, such as always passing, would solve a principle's puzzles: those that call for its opposite. */
export const COUNTERPART: Partial<Record<Kind, Principle>> = {
  worstFirst: "winItBack",
  winItBack: "worstFirst",
  slipIn: "keepBest",
  keepBest: "slipIn",
  runHome: "worstFirst",
};
