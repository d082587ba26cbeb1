import { comingHand, isResting } from "../state/ending.ts";
import { isEmpty, REFRESH_MS } from "../state/people.ts";
import { isBetweenHands, promptOf } from "../state/prompt.ts";
import { absentees } from "../state/seats.ts";
import type { Table } from "../state/table.ts";
import { BREAK_FOLDS, reviseNextDeal } from "./break.ts";
import type { Entry, Folds, TableEvent } from "./events.ts";
import { HAND_FOLDS } from "./hand.ts";
import { PERSON_FOLDS } from "./people.ts";
import { ROOM_FOLDS, standEmpty } from "./room.ts";
import { keepPromises, SEAT_FOLDS } from "./seats.ts";
import { welcomeStrangers } from "./trust.ts";

export const FOLDS: Folds<TableEvent> = {
  ...HAND_FOLDS,
  ...BREAK_FOLDS,
  ...PERSON_FOLDS,
  ...SEAT_FOLDS,
  ...ROOM_FOLDS,
};

/** A move also names its prompt, so it is never made twice however late it comes. */
const REMEMBERED: Record<keyof Table["recent"], number> = {
  moves: 64,
  messages: 256,
  reactions: 256,
  others: 256,
};

/** Whoever comes back after this long has come for another evening. */
const NIGHT_MS = 6 * 3_600_000;

/** Applies the log's next entry, in place. */
export function applyEntry(table: Table, { at, command, events }: Entry): void {
  const prompt = promptOf(table);
  const wasEmpty = isEmpty(table);
  table.seq++;
  for (const event of events) foldEvent(table, event, at);
  const isNewPrompt = promptOf(table) !== prompt;
  if (isNewPrompt) table.promptedAt = at;
  if (command !== undefined) {
    const sort = sortOf(events.at(-1)!);
    if (table.recent[sort].push(command) > REMEMBERED[sort]) table.recent[sort].shift();
  }
  // The room says when a bot will cover, which starts and stops with the turn of whoever is away.
  if (isNewPrompt && absentees(table).length > 0) table.roomSeq = table.seq;
  if (events.every(isTalk) || (!isBetweenHands(table) && events.every(isRoutine))) return;

  table.roomSeq = table.seq;
  keepPromises(table, at);
  welcomeStrangers(table);
  reviseNextDeal(table);
  // An empty table stands still, and its clocks start afresh for the first person back.
  if (wasEmpty) table.resumedAt = at;
  if (!isEmpty(table)) reopen(table, at);
  // Clocks restart along with a departure only when it is the server's doing.
  else if (!wasEmpty && !events.some(({ type }) => type === "clocks-restarted")) table.emptiedAt = at;
}

/** A table that was empty only for a refresh goes on as it was. */
function reopen(table: Table, at: number): void {
  if (table.emptiedAt !== null && at - table.emptiedAt > REFRESH_MS) standEmpty(table);
  if (table.emptiedAt !== null && at - table.emptiedAt > NIGHT_MS && !isResting(table))
    table.evening.first = comingHand(table);
  table.emptiedAt = null;
  table.stoodEmpty &&= absentees(table).length > 0;
}

function foldEvent(table: Table, event: TableEvent, at: number): void {
  // A log can come from a later release.
  if (!Object.hasOwn(FOLDS, event.type)) throw new Error(`Unknown event "${event.type}" in the table's log.`);
  const fold = FOLDS[event.type] as (table: Table, event: TableEvent, at: number) => void;
  fold(table, event, at);
}

function isTalk(event: TableEvent): boolean {
  return event.type === "said";
}

/** What leaves the room, and every view of a person's own but for the cards that they played, as it was. */
function isRoutine(event: TableEvent): boolean {
  return event.type === "moved" && (event.move.type === "play" || event.move.type === "pass");
}

function sortOf(event: TableEvent): keyof Table["recent"] {
  if (event.type === "said") return "text" in event.line ? "messages" : "reactions";
  return ["moved", "readied", "chore-done", "handed-out", "wants-deal"].includes(event.type)
    ? "moves"
    : "others";
}
