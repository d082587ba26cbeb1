import "core-js/stable/index.js";
import followHas from "css-has-pseudo/browser";
import { allText } from "../platform/languages/text.ts";

/** Adds what Chromium 94 lacks beyond the language's own built-ins, which core-js brings. */
export async function fillIn(): Promise<void> {
  globalThis.reportError ??= console.error;
  AbortSignal.timeout ??= (ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms);
    return controller.signal;
  };
  await Promise.all([swapStyles(), allText()]);
  // The library would strip this class from its rules, but doesn't find it once the layers have been rewritten.
  document.documentElement.classList.add("js-has-pseudo");
  followHas(document, { forcePolyfill: true });
}

/** One sheet that the build has rewritten takes the place of all others, those yet to come too. */
function swapStyles(): Promise<unknown> {
  const older = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "older.css" });
  function silenceOthers(): void {
    // A disabled sheet would never load, and its page waits for that.
    for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel="stylesheet"]'))
      if (link.href !== older.href) link.media = "not all";
  }
  new MutationObserver(silenceOthers).observe(document.head, { childList: true });
  document.head.append(older);
  return new Promise((resolve) => {
    older.onload = older.onerror = resolve;
  });
}
