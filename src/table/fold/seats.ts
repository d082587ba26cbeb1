import { mayEnter } from "../state/door.ts";
import { MAX_PEOPLE, personById } from "../state/people.ts";
import { hasCardsInPlay, peopleOn } from "../state/seats.ts";
import type { Claim, Person, Table } from "../state/table.ts";
import { setAccess } from "./door.ts";
import type { Folds, SeatEvent } from "./events.ts";
import { tell, tellDevice } from "./notices.ts";
import { arrive, closeOffers, subjectOf } from "./people.ts";
import { trustOnArrival } from "./trust.ts";

export const SEAT_FOLDS: Folds<SeatEvent> = {
  claimed(table, { person, key, ownersOnly = false, alongside }, at) {
    const others = table.claims.filter((other) => alongside || other.key !== key);
    const made = { id: table.seq, at, key, person, ownersOnly, away: false, vouched: [], promised: false };
    table.claims = [...others, made].slice(-MAX_PEOPLE);
    tellDevice(table, key, null);
  },
  "claim-denied"(table, event) {
    const claim = claimIn(table, event);
    if (claim) tellDevice(table, claim.key, { why: "denied", name: subjectOf(table, claim).name });
    dropClaim(table, event);
  },
  "claim-withdrawn": dropClaim,
  "claim-opened"(table, event) {
    claimIn(table, event)!.ownersOnly = false;
  },
  "claimant-seen"(table, event) {
    claimIn(table, event)!.away = event.away;
  },
  "seat-promised"(table, event) {
    const claim = claimIn(table, event)!;
    const voucher = personById(table, event.by ?? null);
    if (voucher) claim.vouched.push({ key: voucher.key!, name: voucher.name });
    claim.promised = true;
    // Someone has agreed, so a lock no longer keeps them from watching their own game.
    if (!mayEnter(table, claim.key)) setAccess(table, claim.key, "watching");
  },
  "seat-moved"(table, event, at) {
    const by = personById(table, event.by ?? null)?.name ?? null;
    moveSeat(table, subjectOf(table, event), { ...event, by }, at);
  },
  "pass-issued"(table, { pass }) {
    const { person, operator } = pass;
    const others = table.seatLinks.filter((link) => link.person !== person || link.operator !== operator);
    table.seatLinks = [...others, pass];
  },
  knocked(table, { key, name }) {
    table.knocks = [...table.knocks, { id: table.seq, key, name }].slice(-MAX_PEOPLE);
    tellDevice(table, key, null);
  },
  "knock-denied"(table, event) {
    const { key, name } = table.knocks.find(({ id }) => id === event.knock)!;
    tellDevice(table, key, { why: "turned-away", name: name ?? "" });
    dropKnock(table, event);
  },
  "knock-withdrawn": dropKnock,
  admitted(table, { key, access }) {
    setAccess(table, key, access);
  },
};

function claimIn(table: Table, { claim }: { claim: number }): Claim | undefined {
  return table.claims.find(({ id }) => id === claim);
}

function dropClaim(table: Table, { claim }: { claim: number }): void {
  table.claims = table.claims.filter(({ id }) => id !== claim);
}

function dropKnock(table: Table, { knock }: { knock: number }): void {
  table.knocks = table.knocks.filter(({ id }) => id !== knock);
}

/** A seat that was promised moves as soon as it has no cards in play. */
export function keepPromises(table: Table, at: number): void {
  const isDue = ({ promised, person }: Claim): boolean =>
    promised && !hasCardsInPlay(table, personById(table, person)!);
  for (let claim = table.claims.find(isDue); claim; claim = table.claims.find(isDue)) {
    const person = subjectOf(table, claim);
    const by = claim.vouched.at(-1)?.name ?? null;
    // Someone who left has given their seat up, but not the table.
    const borrowed = person.status !== "left" || person.lender !== null || person.id === table.host;
    moveSeat(table, person, { key: claim.key, by, borrowed }, at);
    if (claim.away) person.awaySince = at;
  }
}

interface SeatMove {
  key: string;
  by: string | null;
  borrowed?: boolean;
}

function moveSeat(table: Table, person: Person, { key, by, borrowed }: SeatMove, at: number): void {
  const from = person.key;
  if (person.status === "left") {
    person.trust = trustOnArrival(table);
    person.status = "playing";
    table.notices = table.notices.filter((notice) => !("person" in notice) || notice.person !== person.id);
  } else if (from !== key) {
    const news =
      key === person.lender ? ({ type: "seat-taken-back" } as const) : ({ type: "seat-moved", by } as const);
    tell(table, at, { ...news, person: person.id });
    setAccess(table, from, "watching");
    tellDevice(table, from, { why: "seat-moved", name: person.name });
    // One device must not become two witnesses on its own word.
    const splits = by === null && peopleOn(table, from).length > 1;
    if (person.trust === "witness" && (borrowed || splits)) person.trust = "guest";
  }
  // The device may once have held another seat, which it left.
  for (const other of table.people) if (other.key === key && other.status === "left") other.key = null;
  const lender = borrowed ? (person.lender ?? from) : null;
  person.lender = lender === key ? null : lender;
  person.key = key;
  closeOffers(table, person);
  setAccess(table, key, null);
  arrive(table, person, at);
}
