import type * as z from "zod/mini";

type Path = readonly PropertyKey[];

/** Sifts by a shape. Parts stand alone down to `depth` levels, so that a bad one goes and the rest stay. */
export function salvage<T>(
  value: unknown,
  shape: z.ZodMiniType<T>,
  initial: T,
  depth: number,
): { value: T; whole: boolean } {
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
