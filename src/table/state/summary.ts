import type { HandRecord } from "../../records/record.ts";
import type { PersonId, TableHand } from "./table.ts";

/** What a recap needs to know of a finished hand. Players are indexes into `players`, as in a record. */
export interface HandSummary {
  number: number;
  /** By rank at the deal. */
  players: { id: PersonId; name: string }[];
  /** The order of going out. */
  finished: number[];
  revolution: { player: number; greater: boolean } | null;
  /** By player, if the hand was scored. */
  points: number[] | null;
}

/** A table forgets its earlier hands. Whoever runs it keeps these. */
export interface FinishedHand {
  summary: HandSummary;
  record: HandRecord;
}

export function finishedHand({ number, seats, record, state, points }: TableHand): FinishedHand {
  const first = state.history[0];
  const summary: HandSummary = {
    number,
    players: seats.map((id, player) => ({ id, name: record.players[player]! })),
    finished: state.finished,
    revolution:
      first?.type === "revolution"
        ? { player: first.player, greater: first.player === seats.length - 1 }
        : null,
    points,
  };
  return { summary, record };
}
