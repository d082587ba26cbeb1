import { computed } from "@preact/signals";
import { persisted } from "../storage/storage.ts";
import { type Entry, eveningOf } from "./evening.ts";

const log = persisted("real-evening");

export const evening = computed(() => eveningOf(log.value));

/** What Undo would take back, and how things stood before it. */
export const lastStep = computed(() => {
  const entry = log.value.at(-1);
  return entry && { entry, before: eveningOf(log.value.slice(0, -1)) };
});

export function note(...entries: Entry[]): void {
  log.value = [...log.value, ...entries];
}

export function undo(): void {
  log.value = log.value.slice(0, -1);
}
