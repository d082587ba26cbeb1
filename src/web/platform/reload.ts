import { stored } from "../storage/first-schema.ts";
import { allIsSaved } from "../storage/saving.ts";

const CALM_MS = 30_000;
const lastReload = stored("reloaded-at");

/**
 * Fetches the page again, as after an upgrade. Returns false instead if that was just tried, so that a fault
 * never reloads in a loop, or if what is on screen would not be kept.
 */
export function reloadOnce(): boolean {
  if (!allIsSaved.peek() || Date.now() - lastReload.read() < CALM_MS) return false;
  if (!lastReload.write(Date.now())) return false;
  location.reload();
  return true;
}

/** What a reload would bring: this release, another, or the browser's error page. */
export async function siteNow(): Promise<"same" | "upgraded" | "gone"> {
  const ours = document.querySelector("script[type=module]")!.getAttribute("src")!;
  try {
    const page = await fetch(location.pathname, { cache: "no-store", signal: AbortSignal.timeout(5000) });
    if (!page.ok) return "gone";
    return (await page.text()).includes(ours) ? "same" : "upgraded";
  } catch {
    return "gone";
  }
}
