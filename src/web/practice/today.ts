import { useEffect, useState } from "preact/hooks";
import { dayOf } from "../../practice/daily.ts";

const LOOK_MS = 10_000;

/** The date on this device, for a page that may be left open overnight. A timer alone stands still while a phone sleeps. */
export function useToday(): string {
  const [today, setToday] = useState(() => dayOf(new Date()));
  useEffect(() => {
    const look = (): void => setToday(dayOf(new Date()));
    const timer = setInterval(look, LOOK_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return today;
}
