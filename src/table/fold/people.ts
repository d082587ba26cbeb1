import { MAX_PEOPLE, personById } from "../state/people.ts";
import { peopleOn } from "../state/seats.ts";
import type { Person, PersonId, Table } from "../state/table.ts";
import { setAccess } from "./door.ts";
import type { Folds, PersonEvent } from "./events.ts";
import { tell, tellDevice } from "./notices.ts";

/** Whom an event is about. */
export function subjectOf(table: Table, { person }: { person: PersonId }): Person {
  return personById(table, person)!;
}

export const PERSON_FOLDS: Folds<PersonEvent> = {
  renamed(table, event) {
    subjectOf(table, event).name = event.name;
    for (const standing of table.games.flatMap(({ standings }) => standings))
      if (standing.person === event.person) standing.name = event.name;
  },
  "face-changed"(table, event) {
    subjectOf(table, event).face = event.face;
  },
  "status-changed"(table, event) {
    const person = subjectOf(table, event);
    if (person.status === "left") settleDevice(table, person.key);
    person.status = event.status;
    if (event.status === "left") seeOff(table, person);
  },
  removed(table, event, at) {
    tell(table, at, event);
    remove(table, subjectOf(table, event));
  },
  arrived(table, event, at) {
    arrive(table, subjectOf(table, event), at);
  },
  "went-away"(table, event, at) {
    subjectOf(table, event).awaySince = at;
  },
  covered(table, event, at) {
    subjectOf(table, event).covered = true;
    tell(table, at, event);
  },
  uncovered(table, event) {
    subjectOf(table, event).covered = false;
  },
  "timed-out"(table, event, at) {
    tell(table, at, event);
  },
  "bot-changed"(table, event) {
    subjectOf(table, event).bot = event.level;
  },
  "host-changed"(table, event, at) {
    table.host = event.person;
    table.standIn = null;
    tell(table, at, event);
  },
  "stand-in-named"(table, event, at) {
    table.standIn = event.person;
    tell(table, at, event);
  },
};

/** A device that sits down has moved on from whatever it asked for or lost while it had no seat. */
export function settleDevice(table: Table, key: string | null): void {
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
  tell(table, at, { type: "host-returned", person: person.id });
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
