import { computed } from "@preact/signals";
import { persisted } from "../storage/storage.ts";
import { type Entry, eveningOf, renamed, undone } from "./evening.ts";

const log = persisted("real-evening");

export const evening = computed(() => eveningOf(log.value));

/** What Undo would take back, and how things stood before it. */
export const lastStep = computed(() => {
  const entry = log.value.at(-1);
  return entry && { entry, before: eveningOf(undone(log.value)) };
});

export function note(...entries: Entry[]): void {
  log.value = [...log.value, ...entries];
}

export function correct(was: string, name: string): void {
  log.value = renamed(log.value, was, name);
}

export function undo(): void {
  log.value = undone(log.value);
}
