import { faceFor, MAX_PEOPLE, newcomer, personById } from "../state/people.ts";
import { peopleOn } from "../state/seats.ts";
import type { Person, Table } from "../state/table.ts";
import { setAccess } from "./door.ts";
import type { Joined, PersonEvent } from "./events.ts";
import { tell, tellDevice } from "./notices.ts";
import { trustOnArrival } from "./trust.ts";

export function foldJoined(table: Table, { name, key, bot }: Joined): void {
  const id = ++table.lastPersonId;
  settleDevice(table, key);
  const trust = trustOnArrival(table);
  table.people.push({ ...newcomer(id), name, key, bot, trust, face: faceFor(table, name) });
  table.host ??= id;
}

export function foldPerson(table: Table, event: PersonEvent, at: number): void {
  const person = personById(table, event.person)!;
  switch (event.type) {
    case "renamed":
      person.name = event.name;
      for (const standing of table.games.flatMap(({ standings }) => standings))
        if (standing.person === person.id) standing.name = event.name;
      break;
    case "face-changed":
      person.face = event.face;
      break;
    case "status-changed":
      if (person.status === "left") settleDevice(table, person.key);
      person.status = event.status;
      if (event.status === "left") seeOff(table, person);
      break;
    case "removed":
      tell(table, at, { type: "removed" }, person);
      remove(table, person);
      break;
    case "arrived":
      arrive(table, person, at);
      break;
    case "went-away":
      person.awaySince = at;
      break;
    case "covered":
      person.covered = true;
      tell(table, at, { type: "covered" }, person);
      break;
    case "uncovered":
      person.covered = false;
      break;
    case "timed-out":
      tell(table, at, { type: "timed-out" }, person);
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
      tell(table, at, { type: "host-changed" }, person);
      break;
    case "stand-in-named":
      table.standIn = person.id;
      tell(table, at, { type: "stand-in-named" }, person);
      break;
    default:
      unknownEvent(event);
  }
}

/** A log can come from a later release. */
export function unknownEvent(event: never): never {
  throw new Error(`Unknown event "${(event as { type: string }).type}" in the table's log.`);
}

/** A device that sits down has moved on from whatever it asked for or lost while it had no seat. */
function settleDevice(table: Table, key: string | null): void {
  if (peopleOn(table, key).length === 0) table.claims = table.claims.filter((claim) => claim.key !== key);
  setAccess(table, key, null);
}

/** A device is shut out along with the last person on it. */
function remove(table: Table, person: Person): void {
  const { key, name } = person;
  Object.assign(person, { status: "left", key: null, lender: null });
  if (peopleOn(table, key).length === 0) {
    setAccess(table, key, "removed");
    table.claims = table.claims.filter((claim) => claim.key !== key);
  }
  tellDevice(table, key, { why: "removed", name });
  seeOff(table, person);
}

export function arrive(table: Table, person: Person, at: number): void {
  person.awaySince = null;
  person.covered = false;
  person.missedDeal = false;
  for (const claim of table.claims)
    if (claim.person === person.id) Object.assign(claim, { ownersOnly: true, vouched: [], promised: false });
  if (table.host !== person.id || table.standIn === null) return;
  table.standIn = null;
  tell(table, at, { type: "host-returned" }, person);
}

export function closeOffers(table: Table, { id, name }: Person): void {
  for (const { key, person } of table.claims)
    if (person === id) tellDevice(table, key, { why: "denied", name });
  table.claims = table.claims.filter(({ person }) => person !== id);
  table.seatLinks = table.seatLinks.filter(({ person }) => person !== id);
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
  table.people = table.people.filter((person) => !leavers.includes(person) || remembered.includes(person));
  table.claims = table.claims.filter(({ person }) => personById(table, person));
}
