import { isRemoved } from "../state/door.ts";
import type { Table } from "../state/table.ts";
import type { RoomEvent } from "./events.ts";
import { beginGame, changeGame, closeGame } from "./games.ts";
import { tell } from "./notices.ts";
import { foldJoined, unknownEvent } from "./people.ts";

export function foldRoom(table: Table, event: RoomEvent, at: number): void {
  switch (event.type) {
    case "joined":
      foldJoined(table, event);
      break;
    case "configured":
      Object.assign(table.settings, event.settings);
      changeGame(table, event.settings);
      tell(table, at, event);
      break;
    case "game-began":
      beginGame(table, event.rules);
      break;
    case "game-ended":
      closeGame(table);
      if (event.early) tell(table, at, { type: "game-ended" });
      break;
    case "decreed":
      table.decree = event.decree;
      break;
    case "decree-withdrawn":
      table.decree = null;
      break;
    case "paused":
      table.paused = event.paused;
      table.resumedAt = at;
      break;
    case "break-held":
      table.breakHeld = event.held;
      if (table.hand?.state.phase === "over") table.resumedAt = at;
      break;
    case "stood-empty":
      standEmpty(table);
      break;
    case "played-on":
      table.stoodEmpty = false;
      table.resumedAt = at;
      tell(table, at, event);
      break;
    case "clocks-restarted":
      table.resumedAt = at;
      break;
    case "locked":
      table.locked = event.locked;
      // An open table has nothing to be asked, and a locked one hears nothing from whoever was removed.
      table.knocks = table.knocks.filter(({ key }) => isRemoved(table, key) !== event.locked);
      tell(table, at, event);
      break;
    case "deleted":
      table.deleted = true;
      break;
    default:
      unknownEvent(event);
  }
}

/** Bots stop covering even for those who went first. */
export function standEmpty(table: Table): void {
  table.stoodEmpty = true;
  for (const person of table.people) person.covered = false;
}
