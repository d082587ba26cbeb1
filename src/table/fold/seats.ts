import { MAX_PEOPLE, personById } from "../state/people.ts";
import { hasCardsInPlay } from "../state/seats.ts";
import type { Claim, Person, Table } from "../state/table.ts";
import { setAccess } from "./door.ts";
import type { SeatEvent } from "./events.ts";
import { tell, tellDevice } from "./notices.ts";
import { arrive, closeOffers } from "./people.ts";
import { trustOnArrival } from "./trust.ts";

export function foldSeat(table: Table, event: SeatEvent, at: number): void {
  const claim = table.claims.find(({ id }) => "claim" in event && id === event.claim)!;
  switch (event.type) {
    case "claimed": {
      const { person, key, ownersOnly = false, alongside } = event;
      const others = table.claims.filter((other) => alongside || other.key !== key);
      const made = { id: table.seq, at, key, person, ownersOnly, away: false, vouched: [], promised: false };
      table.claims = [...others, made].slice(-MAX_PEOPLE);
      tellDevice(table, key, null);
      break;
    }
    case "claim-denied":
    case "claim-withdrawn":
      table.claims = table.claims.filter((other) => other !== claim);
      if (claim && event.type === "claim-denied")
        tellDevice(table, claim.key, { why: "denied", name: personById(table, claim.person)!.name });
      break;
    case "claim-opened":
      claim.ownersOnly = false;
      break;
    case "claimant-seen":
      claim.away = event.away;
      break;
    case "seat-promised": {
      const voucher = personById(table, event.by ?? null);
      if (voucher) claim.vouched.push({ key: voucher.key!, name: voucher.name });
      claim.promised = true;
      break;
    }
    case "seat-moved": {
      const by = personById(table, event.by ?? null)?.name ?? null;
      moveSeat(table, personById(table, event.person)!, { ...event, by }, at);
      break;
    }
    case "pass-issued": {
      const { person, operator } = event.pass;
      const others = table.seatLinks.filter((link) => link.person !== person || link.operator !== operator);
      table.seatLinks = [...others, event.pass];
      break;
    }
    case "knocked":
      table.knocks = [...table.knocks, { id: table.seq, key: event.key, name: event.name }].slice(
        -MAX_PEOPLE,
      );
      tellDevice(table, event.key, null);
      break;
    case "knock-denied":
    case "knock-withdrawn": {
      const { key, name } = table.knocks.find(({ id }) => id === event.knock)!;
      table.knocks = table.knocks.filter(({ id }) => id !== event.knock);
      if (event.type === "knock-denied") tellDevice(table, key, { why: "turned-away", name: name ?? "" });
      break;
    }
    case "admitted":
      setAccess(table, event.key, event.access);
      break;
    default:
      event satisfies never;
  }
}

/** A seat that was promised moves as soon as it has no cards in play. */
export function keepPromises(table: Table, at: number): void {
  const isDue = ({ promised, person }: Claim): boolean =>
    promised && !hasCardsInPlay(table, personById(table, person)!);
  for (let claim = table.claims.find(isDue); claim; claim = table.claims.find(isDue)) {
    const person = personById(table, claim.person)!;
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
  } else if (from !== key) {
    tell(table, at, { type: "seat-moved", by }, person);
    setAccess(table, from, "watching");
    tellDevice(table, from, { why: "seat-moved", name: person.name });
    if (person.trust === "witness") person.trust = "guest";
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
