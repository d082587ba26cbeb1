import type { Level } from "../../bots/levels.ts";
import type { BotKind, Person, PersonId, Table } from "./table.ts";

/** Players and those waiting for a seat. Spectators are not counted. */
export const MAX_PEOPLE = 40;

/** Long enough for a refresh. */
export const REFRESH_MS = 10_000;

export const FACES = 24;

export function personById(table: Table, id: PersonId | null): Person | undefined {
  return table.people.find((person) => person.id === id);
}

/** Everyone but the bots and those who have left. */
export function humansAt(table: Table): Person[] {
  return table.people.filter(({ bot, status }) => bot === null && status !== "left");
}

/** A human who is at the table right now. */
export function isPresent(person: Person): boolean {
  return person.bot === null && person.status !== "left" && person.awaySince === null;
}

/** Present, and no stranger. Only such a person keeps a table going, or has a say at it. */
export function attends(person: Person): boolean {
  return isPresent(person) && person.trust !== "stranger";
}

/** Null for a human and for a program. */
export function levelOf({ bot = null }: { bot?: BotKind | null }): Level | null {
  return bot === "program" ? null : bot;
}

/** By one of the table's own. */
export function isPlayedByBot(person: Person): boolean {
  return levelOf(person) !== null || person.covered || person.status !== "playing";
}

/** Whoever has the host's controls. */
export function actingHost(table: Table): PersonId | null {
  return table.standIn ?? table.host;
}

export function isEmpty(table: Table): boolean {
  return !table.people.some(attends);
}

/** A name stays taken while its seat has been asked for, or can be taken back. */
export function namesInUse(table: Table, except?: Person): string[] {
  const mayReturn = ({ id, lender }: Person): boolean =>
    lender !== null || table.claims.some(({ person }) => person === id);
  return table.people
    .filter((person) => person !== except && (person.status !== "left" || mayReturn(person)))
    .map(({ name }) => name);
}

// Short, and each with its own initial.
export const BOT_NAMES =
  "Alda Bruno Cleo Hugo Greta Milo Nesta Odo Petra Kuno Lora Jory Dunstan Edith Fulk Isolde".split(" ");

/** Someone who has just walked in, and has yet to be given a name, a face and a device. */
export function newcomer(id: PersonId): Person {
  return {
    id,
    name: "",
    face: 0,
    bot: null,
    key: null,
    lender: null,
    trust: "guest",
    status: "playing",
    awaySince: null,
    covered: false,
    missedDeal: false,
    fromBottom: null,
  };
}

/** A name brings the same face to every table, unless someone there already has it. */
export function faceFor(
  people: readonly { face: number; status?: Person["status"] }[],
  name: string,
): number {
  const own = [...name].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) % 9973, 0);
  const faces = Array.from({ length: FACES }, (_, i) => (own + i) % FACES);
  const taken = people.filter(({ status }) => status !== "left").map(({ face }) => face);
  return faces.find((face) => !taken.includes(face)) ?? faces[0]!;
}
