import { useEffect, useState } from "preact/hooks";

/** Whether `ms` have gone by since it was last null, or since `moment` last changed. */
export function useElapsed(ms: number | null, moment?: unknown): boolean {
  const [elapsed, setElapsed] = useState(false);
  useEffect(() => {
    setElapsed(false);
    if (ms === null) return;
    const timer = setTimeout(() => setElapsed(true), ms);
    return () => clearTimeout(timer);
  }, [ms === null, moment]);
  return ms !== null && (elapsed || ms <= 0);
}
