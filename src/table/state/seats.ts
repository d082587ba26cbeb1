import { lineup } from "./lineup.ts";
import { actingHost, isPresent, MAX_PEOPLE, personById } from "./people.ts";
import type { Claim, Person, PersonId, Table } from "./table.ts";
import { isSameName } from "./typed-text.ts";

// The rules of seats: who owns one, and who may do what to whom. The architecture page gives them in words.

/** Long enough for a refresh. */
export const CLAIM_GRACE_MS = 10_000;

/** The people whose seats this device holds, the host first. */
export function peopleOn(table: Table, key: string | null): Person[] {
  if (key === null) return [];
  const host = actingHost(table);
  return table.people
    .filter((person) => person.key === key && person.status !== "left")
    .sort((a, b) => Number(b.id === host) - Number(a.id === host));
}

/** Those who left from this device, and can have their rank and score back. */
export function leaversOn(table: Table, key: string): Person[] {
  return table.people.filter((person) => person.key === key && person.status === "left");
}

/** Who someone joining by this name was before. A device that only ever held one person knows them by any name. */
export function returnerOn(table: Table, key: string, name: string): Person | undefined {
  const leavers = leaversOn(table, key);
  const alone = leavers.length === 1 && peopleOn(table, key).length === 0;
  return alone ? leavers[0] : leavers.find((leaver) => isSameName(leaver.name, name));
}

/** A table that everyone has left has nobody to unlock it, and the next to join is its host. */
export function isDeserted(table: Table): boolean {
  return personById(table, table.host)?.status === "left";
}

/** Why this device can't seat someone. A lock keeps out neither a returner nor the host's own company. */
export function barredBy(table: Table, key: string, returning: boolean): "locked" | "table-full" | null {
  const welcome = returning || isDeserted(table) || peopleOn(table, key)[0]?.id === actingHost(table);
  if (table.locked && !welcome) return "locked";
  return table.people.filter(({ status }) => status !== "left").length >= MAX_PEOPLE ? "table-full" : null;
}

/** False for someone who has only just walked in, and might be a stranger who found the table empty. */
export function isKnown({ host, hand }: Table, { id }: Person): boolean {
  return id === host || (hand?.seats.includes(id) ?? true);
}

/** Who should take over the host's controls: the longest at the table, of those present if any are. */
export function nextHost(table: Table, leaving: PersonId | null): Person | undefined {
  const humans = table.people.filter(
    ({ id, bot, status }) => id !== leaving && bot === null && status !== "left",
  );
  const present = humans.filter(isPresent);
  return present.find((person) => isKnown(table, person)) ?? present[0] ?? humans[0];
}

/** A stand-in runs the game. Only the host can give the role away or delete the table. */
export function ownsTable(table: Table, me: Person): boolean {
  return me.id === table.host;
}

/** Nobody removes the host, and a stranger who stands in removes nobody. */
export function mayRemove(table: Table, me: Person, target: Person): boolean {
  return !ownsTable(table, target) && isKnown(table, me);
}

/**
 * A seat's owner alone decides who gets it, unless they are away. Then the host does, or any player if the
 * host is a party to it. A device answers its own request only if nobody else who could is there.
 */
export function mayAnswer(table: Table, key: string | null, claim: Claim): boolean {
  const owner = personById(table, claim.person)!;
  if (key === null) return false;
  if (key === owner.key) return true;
  if (claim.ownersOnly || isPresent(owner)) return false;
  const host = personById(table, actingHost(table))!;
  const hostIsParty = owner === host || ownsTable(table, owner) || host.key === claim.key;
  const judges = table.people.filter(
    (person) => isPresent(person) && isKnown(table, person) && (hostIsParty || person === host),
  );
  if (key === claim.key && judges.some((judge) => judge.key !== key)) return false;
  return judges.some((judge) => judge.key === key);
}

/** Those who are away with nobody playing for them, from this hand or, in a break, from the next. */
export function absentees(table: Table): Person[] {
  const { hand } = table;
  if (hand === null) return [];
  const away = table.people.filter(
    ({ awaySince, covered, status }) => awaySince !== null && !covered && status === "playing",
  );
  if (away.length === 0) return away;
  const dealtIn = hand.state.phase === "over" ? lineup(table) : hand.seats;
  return away.filter(({ id }) => dealtIn.includes(id));
}

/** Once a table has stood empty, nothing is done for anyone until they are back or someone says to play on. */
export function isHeld(table: Table): boolean {
  return table.stoodEmpty && absentees(table).length > 0;
}
