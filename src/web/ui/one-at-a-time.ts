import { useRef, useState } from "preact/hooks";

/** Runs a task unless the last is still running, so that a double tap does it once. Also says if one is. */
export function useOneAtATime(): [run: (task: () => Promise<unknown>) => Promise<void>, busy: boolean] {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  async function run(task: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await task();
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return [run, busy];
}
