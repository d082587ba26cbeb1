import { attends, personById, REFRESH_MS } from "./people.ts";
import { isDealtIn, peopleOn, presentOwner } from "./seats.ts";
import type { Claim, Person, Table } from "./table.ts";

// On whose word a seat changes devices. The architecture page gives these rules in words.

/** While someone is connected, and for as long as a refresh takes, only they can give their seat away. */
export function isGuarded({ status, awaySince }: Person, now: number): boolean {
  return status !== "left" && (awaySince === null || now < awaySince + REFRESH_MS);
}

/**
 * The seat's own device can always answer. Once it has been away, the host is asked. If the host is away too, or is
 * the one who asks, everyone else is. A device answers its own request only if nobody else is there to.
 */
export function mayAnswer(table: Table, key: string | null, claim: Claim): boolean {
  if (key === null) return false;
  if (key === personById(table, claim.person)!.key) return true;
  if (claim.ownersOnly) return false;
  const host = presentOwner(table);
  if (host && host.key !== claim.key) return key === host.key;
  if (claim.promised) return secondersOf(table, claim).includes(key);
  const judges = table.people.filter(attends).map((person) => person.key);
  return judges.includes(key) && (key !== claim.key || judges.every((judge) => judge === key));
}

/** Whether this device's approval, with any so far, is enough to hand over cards that are in play. */
export function settles(table: Table, key: string, claim: Claim): boolean {
  if (key === claim.key) return false;
  if (key === presentOwner(table)?.key) return true;
  const words = [...claim.vouched.map((voucher) => voucher.key), key];
  return words.filter((word) => isWitness(table, word, claim)).length >= witnessesNeeded(table, claim);
}

/** The devices at the table whose approval would still count towards handing over cards in play. */
export function secondersOf(table: Table, claim: Claim): string[] {
  const keys = new Set(table.people.filter(attends).map(({ key }) => key!));
  const given = claim.vouched.map(({ key }) => key).filter((key) => isWitness(table, key, claim));
  const others = [...keys].filter((key) => isWitness(table, key, claim) && !given.includes(key));
  return given.length + others.length >= witnessesNeeded(table, claim) ? others : [];
}

function witnessesNeeded(table: Table, claim: Claim): number {
  if (claim.person === table.host) return 2;
  return claim.key === presentOwner(table)?.key ? 1 : Number.POSITIVE_INFINITY;
}

function isWitness(table: Table, key: string, claim: Claim): boolean {
  return (
    key !== claim.key &&
    peopleOn(table, key).some((person) => person.trust === "witness" && isDealtIn(table, person))
  );
}
