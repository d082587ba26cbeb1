/** Leaves the network to the first card for this long. */
const HEAD_START_MS = 3000;

/** Keeps the app on this device. Plain http has no service workers, and the game works without. */
export function keepForOffline(): void {
  if (import.meta.env.DEV) return;
  setTimeout(() => navigator.serviceWorker?.register("service-worker.js").catch(console.warn), HEAD_START_MS);
}
