import type { JSX } from "preact";

const drawings = new Map<string, JSX.Element>();

/** Preact skips a drawing that it has seen before, so art costs nothing to render again. */
export function drawnOnce(key: string, draw: () => JSX.Element): JSX.Element {
  if (!drawings.has(key)) drawings.set(key, draw());
  return drawings.get(key)!;
}
