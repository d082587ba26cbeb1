import { computed } from "@preact/signals";
import type { Scoring } from "../../rules/scoring.ts";
import { persisted } from "../platform/storage.ts";
import { type Entry, eveningOf } from "./evening.ts";

const log = persisted<Entry[]>("real-evening", 1, [], Array.isArray);

export const scoring = persisted<Scoring>("real-scoring", 1, "none");
export const evening = computed(() => eveningOf(log.value, scoring.value));
export const canUndo = computed(() => log.value.length > 0);

export function note(...entries: Entry[]): void {
  log.value = [...log.value, ...entries];
}

export function undo(): void {
  log.value = log.value.slice(0, -1);
}
