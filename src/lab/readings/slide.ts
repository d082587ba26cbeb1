import type { Estimate } from "../estimates.ts";
import { decimal, figureParts, percent, type Unit } from "./voice.ts";

/** A study as one sentence and one picture. */
export interface Slide {
  sentence: string;
  /** What the bars measure. */
  caption: string;
  bars: Bar[];
}

export interface Bar {
  name: string;
  /** The value in words, and how sure it is. */
  figure: string;
  margin?: string;
  /** Null where too little is known to draw it. */
  reach: { value: number; low: number; high: number } | null;
  /** Where it would end by luck alone. */
  luck?: number;
  /** It is the one that the sentence is about. */
  stressed?: boolean;
}

/** More can't be read from the back of a room. */
export const MOST_BARS = 6;

/** An estimate as a class hears it: "43%". */
export function rounded({ value }: Estimate, unit: Unit, language: string): string {
  if (unit === "share") return percent(value, 0, language);
  return decimal(value, unit === "places" ? 2 : Number(unit === "hands"), language);
}

export function barOf(name: string, estimate: Estimate | null, unit: Unit, language: string): Bar {
  if (!estimate) return { name, figure: "–", reach: null };
  const { value, margin } = estimate;
  return {
    name,
    figure: unit === "places" ? figureParts(estimate, unit, language)[0] : rounded(estimate, unit, language),
    margin: figureParts(estimate, unit, language)[1],
    reach: { value, low: value - margin, high: value + margin },
  };
}
