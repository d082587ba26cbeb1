import { pause } from "./retry.ts";

/** Leaves the network to the first card for this long. */
const HEAD_START_MS = 3000;

/** Keeps the app on this device. Plain http has no service workers, and the game works without. */
export function keepForOffline(): void {
  if (import.meta.env.DEV) return;
  pause(HEAD_START_MS)
    .then(() => navigator.serviceWorker?.register("service-worker.js"))
    .catch(console.warn);
}
