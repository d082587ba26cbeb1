import { thrownEndings } from "../../bots/puzzles/thrown.ts";
import type { Playable } from "../../records/steps.ts";
import type { Player } from "../../rules/numbers.ts";
import { persisted } from "./storage.ts";

/** The ids of the endings in which this device's player threw a win away, oldest first. */
export const ownPuzzles = persisted("own-puzzles");

export function addOwnPuzzles(ids: readonly string[]): void {
  if (ids.some((id) => !ownPuzzles.peek().includes(id)))
    ownPuzzles.value = [...new Set([...ownPuzzles.peek(), ...ids])];
}

/** Returns where among the record's moves they were thrown. */
export function keepThrownEndings(record: Playable, player: Player): number[] {
  const thrown = thrownEndings(record, player);
  addOwnPuzzles(thrown.map(({ puzzle }) => puzzle.id));
  return thrown.map(({ index }) => index);
}
