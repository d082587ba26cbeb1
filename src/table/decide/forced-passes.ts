import { passInPublic } from "../../rules/forced.ts";
import { copyHand } from "../../rules/hand.ts";
import { tidyMove } from "../../rules/moves.ts";
import { applyMove } from "../../rules/play.ts";
import type { TableEvent } from "../fold/events.ts";
import type { Table } from "../state/table.ts";

/** Follows plays and passes with the passes that public facts then force, so that nobody is asked for one. */
export function withForcedPasses({ hand }: Table, events: TableEvent[]): TableEvent[] {
  if (hand?.state.phase !== "play" || !events.some(({ type }) => type === "moved")) return events;
  const state = copyHand(hand.state);
  for (const event of events) if (event.type === "moved") applyMove(state, tidyMove(event.move));
  return [...events, ...passInPublic(state).map((move): TableEvent => ({ type: "moved", move }))];
}
