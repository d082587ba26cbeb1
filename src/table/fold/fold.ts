import { personById } from "../state/people.ts";
import { isBetweenHands, promptOf } from "../state/prompt.ts";
import type { Table } from "../state/table.ts";
import type { ChatEvent, Entry, TableEvent } from "./events.ts";
import { foldHand } from "./hand.ts";
import { foldRoom } from "./room.ts";

const CHAT_LINES_KEPT = 50;
const COMMANDS_REMEMBERED = 64;

/** Applies the log's next entry, in place. */
export function applyEntry(table: Table, { at, command, events }: Entry): void {
  const prompt = promptOf(table);
  table.seq++;
  for (const event of events) {
    switch (event.type) {
      case "dealt":
      case "chore-done":
      case "readied":
      case "moved":
      case "hurried":
        foldHand(table, event);
        break;
      case "said":
        foldChat(table, event);
        break;
      default:
        foldRoom(table, event, at);
    }
  }
  if (isBetweenHands(table) || !events.every(isRoutine)) table.roomSeq = table.seq;
  if (promptOf(table) !== prompt) table.promptedAt = at;
  if (command !== undefined) keepLast(table.recentCommands, command, COMMANDS_REMEMBERED);
}

/** What leaves the room, and every view of a person's own but for the cards that they played, as it was. */
function isRoutine(event: TableEvent): boolean {
  return event.type === "said" || (event.type === "moved" && event.move.type !== "tax");
}

function foldChat(table: Table, { person, line }: ChatEvent): void {
  keepLast(
    table.chat,
    { id: table.seq, person, name: personById(table, person)!.name, ...line },
    CHAT_LINES_KEPT,
  );
  table.chatSeq = table.seq;
}

function keepLast<T>(items: T[], item: T, limit: number): void {
  if (items.push(item) > limit) items.shift();
}
