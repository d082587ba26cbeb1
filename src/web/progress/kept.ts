import type { ReadonlySignal } from "@preact/signals";
import { dayOf } from "../../practice/daily.ts";
import { joined, NO_PROGRESS, type Progress, progressShape, trimmed } from "../../practice/progress.ts";
import { persisted, stored } from "../platform/storage.ts";

const [NAME, VERSION] = ["practice", 1];
const kept = persisted(NAME, VERSION, NO_PROGRESS, (value) => progressShape.safeParse(value).success);

export const progress: ReadonlySignal<Progress> = kept;

/** Adds to what is in storage at this moment, which another tab may just have changed. */
export function addProgress(more: Partial<Progress>): void {
  const latest = progressShape.safeParse(stored(NAME, VERSION).read()).data ?? kept.peek();
  kept.value = trimmed(joined(latest, more));
}

/** The same, for something that was played today. */
export function addPlayed(more: Partial<Progress>): void {
  addProgress({ ...more, days: [dayOf(new Date())] });
}
