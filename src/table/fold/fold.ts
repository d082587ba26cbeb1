import { isEmpty, personById } from "../state/people.ts";
import { isBetweenHands, promptOf } from "../state/prompt.ts";
import { absentees } from "../state/seats.ts";
import type { Table } from "../state/table.ts";
import type { ChatEvent, Entry, TableEvent } from "./events.ts";
import { foldHand } from "./hand.ts";
import { foldPerson } from "./people.ts";
import { foldRoom, standEmpty } from "./room.ts";

const MESSAGES_KEPT = 50;
const REACTIONS_KEPT = 12;
const COMMANDS_REMEMBERED = 64;

/** Applies the log's next entry, in place. */
export function applyEntry(table: Table, { at, command, events }: Entry): void {
  const prompt = promptOf(table);
  const wasEmpty = isEmpty(table);
  table.seq++;
  for (const event of events) foldEvent(table, event, at);
  if (promptOf(table) !== prompt) table.promptedAt = at;
  if (command !== undefined) {
    const isMessage = events[0]?.type === "said" && "text" in events[0].line;
    const recent = isMessage ? table.recentMessages : table.recentCommands;
    if (recent.push(command) > COMMANDS_REMEMBERED) recent.shift();
    if (table.hand && !isBetweenHands(table) && events.at(-1)?.type !== "dealt") table.hand.attended = true;
  }
  if (!isBetweenHands(table) && events.every(isRoutine)) return;

  table.roomSeq = table.seq;
  // An empty table stands still, and its clocks start afresh for the first person back.
  if (wasEmpty) table.resumedAt = at;
  if (!isEmpty(table)) table.stoodEmpty &&= absentees(table).length > 0;
  // Clocks restart along with a departure only when it is the server's doing.
  else if (!wasEmpty && !events.some(({ type }) => type === "clocks-restarted")) standEmpty(table);
}

function foldEvent(table: Table, event: TableEvent, at: number): void {
  switch (event.type) {
    case "dealt":
    case "chore-done":
    case "readied":
    case "moved":
    case "hurried":
      foldHand(table, event, at);
      break;
    case "said":
      foldChat(table, event);
      break;
    default:
      if ("person" in event) foldPerson(table, event, at);
      else foldRoom(table, event, at);
  }
}

/** What leaves the room, and every view of a person's own but for the cards that they played, as it was. */
function isRoutine(event: TableEvent): boolean {
  return event.type === "said" || (event.type === "moved" && event.move.type !== "tax");
}

/** Messages and reactions are counted apart, so that neither pushes the other out. */
function foldChat(table: Table, { person, line }: ChatEvent): void {
  table.chat.push({ id: table.seq, person, name: personById(table, person)!.name, ...line });
  const alike = table.chat.filter((other) => "text" in other === "text" in line);
  if (alike.length > ("text" in line ? MESSAGES_KEPT : REACTIONS_KEPT))
    table.chat = table.chat.filter((other) => other !== alike[0]);
}
