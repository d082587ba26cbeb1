// A slow phone takes no tap while it draws a frame, so a large change is spread over several.
// All such timing is here.
import { useEffect, useState } from "preact/hooks";

const GAP_MS = 200;

/** The value as it was until this frame has been painted. At first, `initial`. */
export function useFrameLater<T>(value: T, initial = value): T {
  const [shown, setShown] = useState(initial);
  useEffect(() => setShown(value), [value]);
  return shown;
}

/** False until a component's first frame is on screen. */
export function usePainted(): boolean {
  return useFrameLater(true, false);
}

/** How many of a company have come in: none while they are `keptOut`, and then one more with each frame. */
export function useOneByOne(count: number, keptOut: boolean): number {
  const [inside, setInside] = useState(keptOut ? 0 : count);
  useEffect(() => setInside(keptOut ? 0 : Math.min(inside + 1, count)), [keptOut, inside, count]);
  return keptOut ? 0 : inside;
}

/** Takes jobs off the list one at a time, while the component is shown, so that no later frame has them all to do. */
export function useSpareTime(jobs: (() => unknown)[]): void {
  useEffect(() => {
    const timer = setInterval(() => (jobs.length > 0 ? jobs.shift()!() : clearInterval(timer)), GAP_MS);
    return () => clearInterval(timer);
  }, []);
}
