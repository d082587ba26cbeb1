import { isPresent, MAX_PEOPLE, personById } from "../state/people.ts";
import type { Person, Table } from "../state/table.ts";
import type { RoomEvent } from "./events.ts";

const CLAIMS_KEPT = 12;

export function foldRoom(table: Table, event: RoomEvent, at: number): void {
  const wasEmpty = !table.people.some(isPresent);
  if ("person" in event) foldPerson(table, personById(table, event.person)!, event, at);
  else foldTable(table, event, at);
  // An empty table stands still, and its clocks start afresh for the first person back.
  if (wasEmpty) table.resumedAt = at;
}

function foldTable(table: Table, event: Exclude<RoomEvent, { person: unknown }>, at: number): void {
  switch (event.type) {
    case "joined": {
      const { name, key, bot } = event;
      const id = ++table.lastPersonId;
      table.people.push({
        id,
        name,
        key,
        bot,
        status: "playing",
        awaySince: null,
        covered: false,
        missedDeal: false,
      });
      table.claims = table.claims.filter((claim) => claim.key !== key);
      table.host ??= id;
      break;
    }
    case "configured": {
      const { scoring } = table.settings;
      Object.assign(table.settings, event.settings);
      if (table.settings.scoring !== scoring) table.score = { handsPlayed: 0, points: {} };
      break;
    }
    case "paused":
      table.paused = event.paused;
      table.resumedAt = at;
      break;
    case "clocks-restarted":
      table.resumedAt = at;
      break;
    case "locked":
      table.locked = event.locked;
      break;
    case "deleted":
      table.deleted = true;
      break;
    case "claim-denied":
      table.claims = table.claims.filter(({ id }) => id !== event.claim);
      break;
    case "pass-issued":
      table.passes = [...table.passes.filter(({ person }) => person !== event.pass.person), event.pass];
      break;
    default:
      unknownEvent(event);
  }
}

function foldPerson(
  table: Table,
  person: Person,
  event: Extract<RoomEvent, { person: unknown }>,
  at: number,
): void {
  switch (event.type) {
    case "renamed":
      person.name = event.name;
      break;
    case "status-changed":
      person.status = event.status;
      if (event.status === "left") seeOff(table, person);
      break;
    case "removed":
      person.status = "left";
      person.key = null;
      seeOff(table, person);
      break;
    case "arrived":
      arrive(table, person);
      break;
    case "went-away":
      person.awaySince = at;
      break;
    case "covered":
    case "uncovered":
      person.covered = event.type === "covered";
      break;
    case "wants-deal":
      table.ready.push(person.id);
      break;
    case "bot-changed":
      person.bot = event.level;
      break;
    case "host-changed":
      table.host = person.id;
      table.standIn = null;
      break;
    case "stand-in-named":
      table.standIn = person.id;
      break;
    case "claimed": {
      const others = table.claims.filter(({ key }) => key !== event.key);
      table.claims = [...others, { id: table.seq, key: event.key, person: person.id }].slice(-CLAIMS_KEPT);
      break;
    }
    case "seat-moved":
      // The browser may once have held another seat, which it left.
      for (const other of table.people) if (other.key === event.key) other.key = null;
      person.key = event.key;
      table.claims = table.claims.filter(({ key }) => key !== event.key);
      closeOffers(table, person);
      arrive(table, person);
      break;
    default:
      unknownEvent(event);
  }
}

function unknownEvent(event: never): never {
  throw new Error(`Unknown event "${(event as RoomEvent).type}" in the table's log.`);
}

function arrive(table: Table, person: Person): void {
  person.awaySince = null;
  person.covered = false;
  person.missedDeal = false;
  if (table.host === person.id) table.standIn = null;
}

function closeOffers(table: Table, { id }: Person): void {
  table.claims = table.claims.filter(({ person }) => person !== id);
  table.passes = table.passes.filter(({ person }) => person !== id);
}

function seeOff(table: Table, person: Person): void {
  closeOffers(table, person);
  table.ready = table.ready.filter((id) => id !== person.id);
  if (table.standIn === person.id) table.standIn = null;
  forgetLeavers(table);
}

/** Keeps those in the last hand, the host, and a bounded number who might come back for their score. */
export function forgetLeavers(table: Table): void {
  const leavers = table.people.filter(
    ({ id, status }) => status === "left" && id !== table.host && !table.hand?.seats.includes(id),
  );
  const remembered = leavers.filter(({ key }) => key !== null).slice(-MAX_PEOPLE);
  const forgotten = leavers.filter((person) => !remembered.includes(person));
  table.people = table.people.filter((person) => !forgotten.includes(person));
  for (const { id } of forgotten) delete table.score.points[id];
}
