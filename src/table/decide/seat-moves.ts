import { mayAnswer, personById } from "../state/people.ts";
import type { Person, PersonId, Table, World } from "../state/table.ts";
import { refusal } from "../wire/refusals.ts";
import type { Decision } from "./decision.ts";

export const PASS_MINUTES = 60;

export function claimSeat(table: Table, key: string, id: PersonId): Decision {
  const person = personById(table, id);
  if (!person || person.bot !== null || person.status === "left") return refusal("no-such-person");
  return [{ type: "claimed", person: id, key }];
}

export function answerClaim(table: Table, me: Person, id: number, approve: boolean): Decision {
  const claim = table.claims.find((open) => open.id === id);
  if (!claim || !mayAnswer(table, me, claim)) return refusal("no-such-claim");
  return [
    approve
      ? { type: "seat-moved", person: claim.person, key: claim.key }
      : { type: "claim-denied", claim: id },
  ];
}

export function issuePass(person: PersonId, pass: string, { now, digest }: World): Decision {
  return [
    { type: "pass-issued", pass: { digest: digest(pass), person, expiresAt: now + PASS_MINUTES * 60_000 } },
  ];
}

export function redeemPass(table: Table, key: string, pass: string, world: World): Decision {
  const digest = world.digest(pass);
  const valid = table.passes.find((issued) => issued.digest === digest && issued.expiresAt > world.now);
  if (!valid) return refusal("bad-pass");
  const { person } = valid;
  const moved = { type: "seat-moved", person, key } as const;
  // The operator's pass also reopens a table that everyone has left.
  return personById(table, person)?.status === "left"
    ? [{ type: "status-changed", person, status: "playing" }, moved]
    : [moved];
}
