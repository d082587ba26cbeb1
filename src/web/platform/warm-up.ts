import { listOf } from "./languages/words.ts";

/** A browser is slow the first time that it does each of these, so they are done as the page opens and not in a hand. */
export function warmUp(): void {
  setTimeout(() => listOf([]));
  // A font that arrives has the whole page laid out again. Without it, the next in line serves.
  document.fonts.load('1em "Flagged One"', "1").catch(() => {});
}
