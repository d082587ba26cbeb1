import { computed, signal } from "@preact/signals";

const failing = signal<ReadonlySet<string>>(new Set());
let hasAsked = false;

/** How many saves have failed since the page opened. */
export const failedSaves = signal(0);

/** False while something that the browser refused to keep exists only in this page. */
export const allIsSaved = computed(() => failing.value.size === 0);

/** Every store reports each save here, by a name for what it saved. */
export function reportSave(what: string, saved: boolean): void {
  const others = [...failing.peek()].filter((other) => other !== what);
  if (saved === failing.peek().has(what)) failing.value = new Set(saved ? others : [...others, what]);
  if (!saved) failedSaves.value = failedSaves.peek() + 1;
  // Browsers may clear a site's storage to make room, and Safari does after seven days without a visit.
  if (!hasAsked) globalThis.navigator?.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
