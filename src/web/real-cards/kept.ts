import { computed } from "@preact/signals";
import type { Scoring } from "../../rules/scoring.ts";
import { persisted, stored } from "../platform/storage.ts";
import { type Entry, eveningOf } from "./evening.ts";

/** Version 1 kept the scoring beside the log, out of Undo's reach. */
function firstVersion(): Entry[] {
  const entries = stored<Entry[]>("real-evening", 1).read();
  const scoring = stored<Scoring>("real-scoring", 1).read() ?? "none";
  return [
    ...(scoring === "none" ? [] : [{ type: "scoring", scoring } as const]),
    ...(Array.isArray(entries) ? entries : []),
  ];
}

const log = persisted<Entry[]>("real-evening", 2, firstVersion(), Array.isArray);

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
