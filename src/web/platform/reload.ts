import { stored } from "./storage.ts";

const CALM_MS = 30_000;
const lastReload = stored<number>("reloaded-at", 1);

/**
 * Fetches the page again, as after an upgrade, when the files it asks for are gone. Returns false
 * instead if that was just tried or can't be remembered, so that a fault never reloads in a loop.
 */
export function reloadOnce(): boolean {
  if (Date.now() - (lastReload.read() ?? 0) < CALM_MS || !lastReload.write(Date.now())) return false;
  location.reload();
  return true;
}
