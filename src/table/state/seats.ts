import { lineup } from "./lineup.ts";
import { actingHost, attends, humansAt, isPresent, personById } from "./people.ts";
import { isBetweenHands } from "./prompt.ts";
import type { Person, PersonId, Table } from "./table.ts";

// Who holds a seat, and who has which powers. `claims.ts` says how a seat moves, and `door.ts` who may come in.

/** The people whose seats this device holds, the host first. */
export function peopleOn(table: Table, key: string | null): Person[] {
  if (key === null) return [];
  const host = actingHost(table);
  return table.people
    .filter((person) => person.key === key && person.status !== "left")
    .sort((a, b) => Number(b.id === host) - Number(a.id === host));
}

export function hasCardsInPlay(table: Table, { id }: Person): boolean {
  return !isBetweenHands(table) && table.hand!.seats.includes(id);
}

/** In the present or last hand. In the lobby, everyone is about to be. */
export function isDealtIn({ hand }: Table, { id }: Person): boolean {
  return hand?.seats.includes(id) ?? true;
}

/** Who should take over the host's controls: the longest at the table, of those with the best right to. */
export function nextHost(table: Table, leaving: PersonId | null): Person | undefined {
  const humans = humansAt(table).filter(({ id }) => id !== leaving);
  const attending = humans.filter(attends);
  return (
    attending.find((person) => isDealtIn(table, person)) ??
    attending[0] ??
    humans.find(({ trust }) => trust !== "stranger") ??
    humans[0]
  );
}

/** A stand-in runs the game, as does someone in the host's borrowed seat. Neither gives the role away or deletes. */
export function ownsTable(table: Table, me: Person): boolean {
  return me.id === table.host && me.lender === null;
}

/** The host, if they are here on a device that is their own. */
export function presentOwner(table: Table): Person | undefined {
  const host = personById(table, table.host);
  return host && isPresent(host) && ownsTable(table, host) ? host : undefined;
}

/** A stand-in who has not been dealt in removes nobody. */
export function mayRemove(table: Table, me: Person): boolean {
  return me.id === table.host || isDealtIn(table, me);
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
  return (table.stoodEmpty || table.emptiedAt !== null) && absentees(table).length > 0;
}
