import { actingHost, humansAt, MAX_PEOPLE } from "./people.ts";
import { peopleOn } from "./seats.ts";
import type { Access, Person, Table } from "./table.ts";
import { isSameName } from "./typed-text.ts";

// Which devices may see a table, and which may sit down at it.

export function accessOf(table: Table, key: string | null): Access | undefined {
  return table.devices.find((device) => device.key === key)?.access;
}

/** The seats that this device can take back with nobody's approval. */
export function lentBy(table: Table, key: string | null): Person[] {
  return key === null ? [] : table.people.filter(({ lender }) => lender === key);
}

/** Those who left from this device, and can have their rank and score back. */
export function leaversOn(table: Table, key: string): Person[] {
  return table.people.filter((person) => person.key === key && person.status === "left");
}

/** Who someone joining by this name was before. A device that only ever held one person knows them by any name. */
export function returnerOn(
  table: Table,
  key: string,
  name: string,
  bot: Person["bot"] = null,
): Person | undefined {
  const leavers = leaversOn(table, key).filter((leaver) => leaver.bot === bot);
  const alone = leavers.length === 1 && peopleOn(table, key).length === 0;
  return alone ? leavers[0] : leavers.find((leaver) => isSameName(leaver.name, name));
}

/** Who left by this name, from any device. The host's seat comes with powers, so a name won't do while others are here. */
export function leaverNamed(table: Table, name: string, bot: Person["bot"] = null): Person | undefined {
  return table.people.findLast(
    (person) =>
      person.status === "left" &&
      person.key !== null &&
      person.bot === bot &&
      isSameName(person.name, name) &&
      (person.id !== table.host || isDeserted(table)),
  );
}

/** The program whose seat goes to a new run under its name: one that left, or one that was cut off before it could. */
export function earlierRunNamed(table: Table, name: string): Person | undefined {
  const isCutOff = ({ bot, status, awaySince }: Person): boolean =>
    bot === "program" && status !== "left" && awaySince !== null;
  return (
    table.people.find((person) => isCutOff(person) && isSameName(person.name, name)) ??
    leaverNamed(table, name, "program")
  );
}

/** Everyone has left, so there is nobody to unlock the table. */
export function isDeserted(table: Table): boolean {
  return humansAt(table).length === 0;
}

export function isRemoved(table: Table, key: string | null): boolean {
  return accessOf(table, key) === "removed" && lentBy(table, key).length === 0;
}

/** Whether a device that comes now is shown the table. A lock keeps out only those that are new to it. */
export function mayEnter(table: Table, key: string | null): boolean {
  if (isRemoved(table, key)) return false;
  if (!table.locked || isDeserted(table) || accessOf(table, key)) return true;
  return key !== null && table.people.some((person) => person.key === key || person.lender === key);
}

/** Why this device can't seat someone. A lock keeps out neither a returner nor the host's own company. */
export function barredBy(table: Table, key: string, returning: boolean): "locked" | "table-full" | null {
  const welcome =
    returning ||
    isDeserted(table) ||
    accessOf(table, key) === "let-in" ||
    peopleOn(table, key)[0]?.id === actingHost(table);
  if (table.locked && !welcome) return "locked";
  return table.people.filter(({ status }) => status !== "left").length >= MAX_PEOPLE ? "table-full" : null;
}

export function isKnocking(table: Table, key: string): boolean {
  return table.knocks.some((knock) => knock.key === key);
}

/** Anyone at the table can let a newcomer in, but only whoever runs it can undo a removal. */
export function mayAnswerKnock(table: Table, key: string | null, knocker: string): boolean {
  return peopleOn(table, key).some(({ id, trust }) =>
    isRemoved(table, knocker) ? id === actingHost(table) : trust !== "stranger",
  );
}
