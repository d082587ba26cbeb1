import { personById } from "../state/people.ts";
import type { Table } from "../state/table.ts";
import type { RoomEvent } from "./events.ts";
import { beginGame, changeGame, closeGame } from "./games.ts";
import { tell, tellDevice } from "./notices.ts";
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
      tell(table, at, event);
      break;
    case "deleted":
      table.deleted = true;
      break;
    case "claim-denied":
    case "claim-withdrawn": {
      const claim = table.claims.find(({ id }) => id === event.claim);
      table.claims = table.claims.filter((other) => other !== claim);
      if (claim && event.type === "claim-denied")
        tellDevice(table, claim.key, { why: "denied", name: personById(table, claim.person)!.name });
      break;
    }
    case "claim-opened":
      table.claims.find(({ id }) => id === event.claim)!.ownersOnly = false;
      break;
    case "claimant-seen":
      table.claims.find(({ id }) => id === event.claim)!.away = event.away;
      break;
    case "pass-issued":
      table.seatLinks = [...table.seatLinks.filter(({ person }) => person !== event.pass.person), event.pass];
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
