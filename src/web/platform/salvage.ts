import type { Declaration } from "./schema.ts";

type Path = readonly PropertyKey[];

/** As much of a value as fits its shape, and whether that is all of it. */
export function salvage<T>(value: unknown, declared: Declaration<T>): { value: T; whole: boolean } {
  const { shape, initial, depth = 0 } = declared;
  const { success, data, error } = shape.safeParse(value);
  if (success) return { value: data, whole: true };
  const faults = error.issues.map(({ path }) => path.slice(0, depth));
  const rest = without(value, faults);
  const filled = rest && !Array.isArray(rest) ? { ...initial, ...rest } : rest;
  return { value: shape.safeParse(filled).data ?? initial, whole: false };
}

function without(value: unknown, faults: readonly Path[]): unknown {
  if (faults.length === 0) return value;
  if (faults.some((path) => path.length === 0)) return undefined;
  const parts = Object.entries(value as object).flatMap(([key, part]) => {
    const within = faults.filter(([first]) => String(first) === key).map((path) => path.slice(1));
    const rest = without(part, within);
    return rest === undefined ? [] : [[key, rest] as const];
  });
  return Array.isArray(value) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}
