import type { TableEvent } from "../fold/events.ts";
import { isPresent, personById } from "../state/people.ts";
import { mayAnswer, peopleOn } from "../state/seats.ts";
import type { PersonId, Table, World } from "../state/table.ts";
import { refusal } from "../wire/refusals.ts";
import type { Decision } from "./decision.ts";

export const SEAT_LINK_MINUTES = 60;

export function claimSeat(table: Table, key: string, id: PersonId): Decision {
  const owner = personById(table, id);
  if (!owner || owner.bot !== null || owner.status === "left") return refusal("no-such-person");
  if (owner.key === key) return refusal("already-seated");
  // Neither a refresh nor a dimmed screen opens a seat to the others at the table.
  const ownersOnly = isPresent(owner) || peopleOn(table, key).length > 0;
  return [{ type: "claimed", person: id, key, ownersOnly }];
}

export function withdrawClaim(table: Table, key: string): Decision {
  return table.claims
    .filter((claim) => claim.key === key)
    .map(({ id }) => ({ type: "claim-withdrawn", claim: id }));
}

export function answerClaim(table: Table, key: string, id: number, approve: boolean): Decision {
  const claim = table.claims.find((open) => open.id === id);
  if (!claim || !mayAnswer(table, key, claim)) return refusal("no-such-claim");
  if (!approve) return [{ type: "claim-denied", claim: id }];
  const { person } = claim;
  const moved: TableEvent = { type: "seat-moved", person, key: claim.key };
  if (personById(table, person)!.key !== key) moved.by = peopleOn(table, key)[0]!.id;
  return claim.away ? [moved, { type: "went-away", person }] : [moved];
}

export function issueSeatLink(person: PersonId, secret: string, { now, digest }: World): Decision {
  const expiresAt = now + SEAT_LINK_MINUTES * 60_000;
  return [{ type: "pass-issued", pass: { digest: digest(secret), person, expiresAt } }];
}

export function redeemSeatLink(table: Table, key: string, secret: string, world: World): Decision {
  const digest = world.digest(secret);
  const link = table.seatLinks.find((issued) => issued.digest === digest && issued.expiresAt > world.now);
  const here = peopleOn(table, key);
  if (here.some(({ id }) => !link || id === link.person)) return refusal("already-seated");
  if (!link) return refusal("bad-pass");
  const { person } = link;
  const moved = { type: "seat-moved", person, key } as const;
  // The operator's link also reopens a table that everyone has left.
  return personById(table, person)?.status === "left"
    ? [{ type: "status-changed", person, status: "playing" }, moved]
    : [moved];
}
