import type { ReadonlySignal } from "@preact/signals";
import { joined, trimmed } from "../../practice/joining.ts";
import type { Progress } from "../../practice/progress.ts";
import { persisted, stored } from "./storage.ts";

const kept = persisted("practice");

export const progress: ReadonlySignal<Progress> = kept;

/** Adds to what is in storage at this moment, which another tab may just have changed. */
export function addProgress(more: Partial<Progress>): void {
  kept.value = trimmed(joined(stored("practice").read(), more), Date.now());
}
