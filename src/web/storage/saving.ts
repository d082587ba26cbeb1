import { computed, signal } from "@preact/signals";

const failing = signal<ReadonlySet<string>>(new Set());
let hasAsked = false;

/** How many saves have failed since the page opened. */
export const failedSaves = signal(0);

/** False while something that the browser refused to keep exists only in this page. */
export const allIsSaved = computed(() => failing.value.size === 0);

/** Whether a store answers at all, so that people are told before they rely on one that is blocked. */
export function reportAccess(what: string, works: boolean): void {
  const others = [...failing.peek()].filter((other) => other !== what);
  if (works === failing.peek().has(what)) failing.value = new Set(works ? others : [...others, what]);
  if (!works) failedSaves.value = failedSaves.peek() + 1;
}

/** Every store reports each save here, by a name for what it saved. */
export function reportSave(what: string, saved: boolean): void {
  reportAccess(what, saved);
  // Browsers may clear a site's storage to make room, and Safari does after seven days without a visit.
  if (!hasAsked) globalThis.navigator?.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
