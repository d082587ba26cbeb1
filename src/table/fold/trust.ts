import { humansAt, isEmpty, isPresent } from "../state/people.ts";
import { presentOwner } from "../state/seats.ts";
import type { Table, Trust } from "../state/table.ts";

export function trustOnArrival(table: Table): Trust {
  return isEmpty(table) ? "stranger" : "guest";
}

export function trustDealtIn(table: Table): void {
  const watched = presentOwner(table) !== undefined;
  for (const person of table.people) {
    if (!table.hand!.seats.includes(person.id)) continue;
    if (watched && isPresent(person)) person.trust = "witness";
    else if (watched || person.trust === "stranger") person.trust = "guest";
  }
}

/**
 * Whoever runs the table is no stranger to it. Nor is anyone who meets the host in the lobby, where nothing is at
 * stake yet, or who is left with nobody but other strangers.
 */
export function welcomeStrangers(table: Table): void {
  const humans = humansAt(table);
  const strangers = humans.filter(({ trust }) => trust === "stranger");
  if (strangers.length === 0) return;
  const greeted = table.hand === null && presentOwner(table) !== undefined;
  for (const person of strangers) {
    const runsIt = person.id === table.host || person.id === table.standIn;
    if (runsIt || strangers.length === humans.length || (greeted && isPresent(person)))
      person.trust = "guest";
  }
}
