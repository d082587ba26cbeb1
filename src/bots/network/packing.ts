import { exp } from "./exp.ts";

// A row of weights is packed as text: a character for its step, then one for each weight, in steps.
const ZERO = 83;
const MOST_STEPS = 43;

const stepOf = (code: number): number => exp(Math.LN2 * ((code - ZERO) / 6 - 8));

export function pack(weights: Float32Array, width: number): string[] {
  return Array.from({ length: weights.length / width }, (_, index) => {
    const row = weights.subarray(index * width, (index + 1) * width);
    const largest = Math.max(...row.map(Math.abs));
    let code = ZERO - MOST_STEPS;
    while (stepOf(code) * MOST_STEPS < largest) code++;
    return String.fromCharCode(code, ...row.map((weight) => ZERO + Math.round(weight / stepOf(code))));
  });
}

/** `into` is as long as the layout needs, and weights that were trained for another are refused. */
export function unpack(rows: readonly string[], into: Float32Array): Float32Array {
  let next = 0;
  for (const row of rows) {
    const step = stepOf(row.charCodeAt(0));
    for (let i = 1; i < row.length; i++) into[next++] = (row.charCodeAt(i) - ZERO) * step;
  }
  if (next !== into.length)
    throw new Error(`The layout needs ${into.length} weights, not ${next}: train again.`);
  return into;
}
