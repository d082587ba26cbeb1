import { type ComponentChildren, type ComponentType, Fragment } from "preact";
import { withRetries } from "../platform/retry.ts";

/** What goes round the app. A browser too old to play on, as a TV's is, first gets what the shared screen needs. */
export async function frameForBrowser(): Promise<ComponentType<{ children: ComponentChildren }>> {
  if ("toSorted" in Array.prototype && CSS.supports("width: 1cqw")) return Fragment;
  await (await withRetries(() => import("./older-fillings.ts"))).fillIn();
  return (await withRetries(() => import("./OlderBrowser.tsx"))).OlderBrowser;
}
