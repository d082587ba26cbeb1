import type { PersonId } from "../../table/state/table.ts";
import type { PersonView, RoomView, TableView } from "../../table/wire/view.ts";
import { isolated } from "../platform/languages/words.ts";

export function nameOf(room: RoomView, id: PersonId | null): string {
  return isolated(room.people.find((person) => person.id === id)?.name ?? "");
}

/** Everyone who has not left, bots included. */
export function company(room: RoomView): PersonView[] {
  return room.people.filter(({ status }) => status !== "left");
}

export function humans(room: RoomView): PersonView[] {
  return company(room).filter(({ bot }) => bot === null);
}

export function isHost({ room, you }: TableView): boolean {
  return you.id !== null && room.host === you.id;
}

export function ownPerson({ room, you }: TableView): PersonView | undefined {
  return room.people.find(({ id }) => id === you.id);
}

/** The people whose seats this device holds. */
export function ownPeople({ room, you }: TableView): PersonView[] {
  return [you, ...you.others].flatMap((seat) => room.people.filter(({ id }) => id === seat.id));
}

export function isOnDevice({ you }: TableView, person: PersonId): boolean {
  return [you, ...you.others].some(({ id }) => id === person);
}
