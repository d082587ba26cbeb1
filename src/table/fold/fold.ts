import { isEmpty, personById } from "../state/people.ts";
import { isBetweenHands, promptOf } from "../state/prompt.ts";
import { absentees, REFRESH_MS } from "../state/seats.ts";
import type { Table } from "../state/table.ts";
import { withLine } from "../state/talk.ts";
import type { Entry, TableEvent } from "./events.ts";
import { foldHand } from "./hand.ts";
import { foldPerson } from "./people.ts";
import { foldRoom, standEmpty } from "./room.ts";
import { foldSeat, keepPromises } from "./seats.ts";
import { trustDealtIn, welcomeStrangers } from "./trust.ts";

/** A move also names its prompt, so it is never made twice however late it comes. */
const REMEMBERED: Record<keyof Table["recent"], number> = {
  moves: 64,
  messages: 256,
  reactions: 256,
  others: 256,
};

/** Applies the log's next entry, in place. */
export function applyEntry(table: Table, { at, command, events }: Entry): void {
  const prompt = promptOf(table);
  const wasEmpty = isEmpty(table);
  table.seq++;
  for (const event of events) foldEvent(table, event, at);
  if (promptOf(table) !== prompt) table.promptedAt = at;
  if (command !== undefined) {
    const sort = sortOf(events.at(-1)!);
    if (table.recent[sort].push(command) > REMEMBERED[sort]) table.recent[sort].shift();
    if (table.hand && !isBetweenHands(table) && events.at(-1)?.type !== "dealt") table.hand.attended = true;
  }
  if (events.every(isTalk) || (!isBetweenHands(table) && events.every(isRoutine))) return;

  table.roomSeq = table.seq;
  keepPromises(table, at);
  welcomeStrangers(table);
  // An empty table stands still, and its clocks start afresh for the first person back.
  if (wasEmpty) table.resumedAt = at;
  if (!isEmpty(table)) reopen(table, at);
  // Clocks restart along with a departure only when it is the server's doing.
  else if (!wasEmpty && !events.some(({ type }) => type === "clocks-restarted")) table.emptiedAt = at;
}

/** A table that was empty only for a refresh goes on as it was. */
function reopen(table: Table, at: number): void {
  if (table.emptiedAt !== null && at - table.emptiedAt > REFRESH_MS) standEmpty(table);
  table.emptiedAt = null;
  table.stoodEmpty &&= absentees(table).length > 0;
}

function foldEvent(table: Table, event: TableEvent, at: number): void {
  switch (event.type) {
    case "dealt":
      foldHand(table, event, at);
      trustDealtIn(table);
      break;
    case "chore-done":
    case "readied":
    case "moved":
    case "hurried":
      foldHand(table, event, at);
      break;
    case "claimed":
    case "claim-denied":
    case "claim-withdrawn":
    case "claim-opened":
    case "claimant-seen":
    case "seat-promised":
    case "seat-moved":
    case "pass-issued":
    case "knocked":
    case "knock-denied":
    case "knock-withdrawn":
    case "admitted":
      foldSeat(table, event, at);
      break;
    case "said": {
      const { id: person, name } = personById(table, event.person)!;
      table.chat = withLine(table.chat, { id: table.seq, person, name, ...event.line });
      break;
    }
    default:
      if ("person" in event) foldPerson(table, event, at);
      else foldRoom(table, event, at);
  }
}

function isTalk(event: TableEvent): boolean {
  return event.type === "said";
}

/** What leaves the room, and every view of a person's own but for the cards that they played, as it was. */
function isRoutine(event: TableEvent): boolean {
  return event.type === "moved" && event.move.type !== "tax";
}

function sortOf(event: TableEvent): keyof Table["recent"] {
  if (event.type === "said") return "text" in event.line ? "messages" : "reactions";
  return ["moved", "readied", "chore-done", "wants-deal"].includes(event.type) ? "moves" : "others";
}
