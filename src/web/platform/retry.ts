const PAUSES_MS = [300, 1000];

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** A file that fails once usually comes when asked for again. */
export async function withRetries<T>(load: () => Promise<T>): Promise<T> {
  for (const ms of PAUSES_MS) {
    try {
      return await load();
    } catch {
      await pause(ms);
    }
  }
  return load();
}

/** The build's loader never asks twice for a style sheet, so a part that came without its own would stay bare. */
export function retryStyles(): void {
  let failures = 0;
  const again = ({ target }: Event): void => {
    if (!(target instanceof HTMLLinkElement) || target.rel !== "stylesheet") return;
    setTimeout(() => target.replaceWith(target.cloneNode()), Math.min(200 * 2 ** failures++, 10_000));
  };
  addEventListener("error", again, { capture: true });
}
