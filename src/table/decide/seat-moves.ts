import type { TableEvent } from "../fold/events.ts";
import { isGuarded, mayAnswer, secondersOf, settles } from "../state/claims.ts";
import { barredBy, leaverNamed, mayAnswerKnock } from "../state/door.ts";
import { isPlayedByBot, namesInUse, personById } from "../state/people.ts";
import { hasCardsInPlay, peopleOn } from "../state/seats.ts";
import type { Claim, Person, PersonId, Table, World } from "../state/table.ts";
import { faultInName } from "../state/typed-text.ts";
import { refusal } from "../wire/refusals.ts";
import type { Decision } from "./decision.ts";

export const SEAT_LINK_MINUTES = 60;

export function claimSeat(table: Table, key: string, person: PersonId, { now }: World): Decision {
  const owner = personById(table, person);
  if (!owner || owner.bot !== null) return refusal("no-such-person");
  if (owner.lender === key) return [{ type: "seat-moved", person, key }];
  const hasLeft = owner.status === "left";
  if (hasLeft && owner !== leaverNamed(table, owner.name)) return refusal("no-such-person");
  if (owner.key === key) return refusal("already-seated");
  if (table.claims.some((claim) => claim.key === key && claim.person === person)) return [];
  const ownersOnly = isGuarded(owner, now);
  const claimed: TableEvent = { type: "claimed", person, key, ownersOnly, alongside: true };
  if (!hasLeft) return [claimed];
  // Someone who left has their rank back on any device, as a newcomer would have a seat. A name shows no cards.
  const barred = barredBy(table, key, false) ?? faultInName(owner.name, namesInUse(table, owner));
  return barred ? refusal(barred) : [claimed, { type: "seat-promised", claim: table.seq + 1 }];
}

/** The device's claim to that person's seat, or else all that it has asked for. */
export function withdrawRequests(table: Table, key: string, person?: PersonId): Decision {
  const claims = table.claims.filter(
    (claim) => claim.key === key && claim.person === (person ?? claim.person),
  );
  const knocks = table.knocks.filter((knock) => knock.key === key && person === undefined);
  return [
    ...claims.map(({ id }) => ({ type: "claim-withdrawn", claim: id }) as const),
    ...knocks.map(({ id }) => ({ type: "knock-withdrawn", knock: id }) as const),
  ];
}

export function answerClaim(table: Table, key: string, id: number, approve: boolean): Decision {
  const claim = table.claims.find((open) => open.id === id);
  if (!claim || !mayAnswer(table, key, claim)) return refusal("no-such-claim");
  if (!approve) return [{ type: "claim-denied", claim: id }];
  const owner = personById(table, claim.person)!;
  const by = peopleOn(table, key)[0]!.id;
  if (owner.key !== key && !settles(table, key, claim)) return promise(table, claim, owner, by);

  const { person } = claim;
  const moved: TableEvent = { type: "seat-moved", person, key: claim.key };
  if (owner.key !== key) moved.by = by;
  // Nobody passes on more than they have, and witnesses can't give the table away.
  if (owner.key === key ? owner.lender !== null : person === table.host) moved.borrowed = true;
  return claim.away ? [moved, { type: "went-away", person }] : [moved];
}

/** A bot finishes the hand at once, unless someone else could still approve. */
function promise(table: Table, claim: Claim, owner: Person, by: PersonId): Decision {
  const promised: TableEvent = { type: "seat-promised", claim: claim.id, by };
  const hopeful = secondersOf(table, claim).length > 0;
  const waits = hopeful || isPlayedByBot(owner) || !hasCardsInPlay(table, owner);
  return waits ? [promised] : [promised, { type: "covered", person: owner.id }];
}

export function answerKnock(table: Table, key: string, id: number, approve: boolean): Decision {
  const knock = table.knocks.find((open) => open.id === id);
  if (!knock || !mayAnswerKnock(table, key, knock.key)) return refusal("no-such-claim");
  return [
    approve ? { type: "admitted", key: knock.key, access: "let-in" } : { type: "knock-denied", knock: id },
  ];
}

export function issueSeatLink(person: PersonId, secret: string, world: World, operator?: true): Decision {
  const expiresAt = world.now + SEAT_LINK_MINUTES * 60_000;
  const link = { digest: world.digest(secret), person, expiresAt };
  return [{ type: "pass-issued", pass: operator ? { ...link, operator } : link }];
}

export function redeemSeatLink(table: Table, key: string, secret: string, world: World): Decision {
  const digest = world.digest(secret);
  const link = table.seatLinks.find((issued) => issued.digest === digest && issued.expiresAt > world.now);
  const owner = personById(table, link?.person ?? null);
  if (!link || !owner) return refusal(peopleOn(table, key).length > 0 ? "already-seated" : "bad-pass");
  const moved = { type: "seat-moved", person: owner.id, key } as const;
  const isBorrowed = owner.lender !== null;
  if (link.operator && isBorrowed) return [moved];
  if (peopleOn(table, key).includes(owner)) return refusal("already-seated");
  if (link.operator && isGuarded(owner, world.now)) return refusal("seat-in-use");
  return [isBorrowed ? { ...moved, borrowed: true } : moved];
}
