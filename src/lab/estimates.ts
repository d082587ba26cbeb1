/** A measured value, and the half-width of its 95% confidence interval. */
export interface Estimate {
  value: number;
  margin: number;
}

/** Sums over some deals, laid out as the study likes. */
export type Sums = Float64Array;

/** Gives null where the deals so far say too little, as when an event has not yet happened. */
export type Estimator = (statistic: (sums: Sums) => number) => Estimate | null;

/** Student's t at 97.5%, for 1, 2, 3... degrees of freedom. */
const STUDENT_T = [
  12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228, 2.201, 2.179, 2.16, 2.145, 2.131,
  2.12, 2.11, 2.101, 2.093,
];
const BATCHES = STUDENT_T.length + 1;

/**
 * Running sums over independent deals, kept in batches. Margins come from the jackknife, which leaves out
 * one batch at a time. All that is played on one deal lands in one batch, so a margin holds for ratios and
 * paired differences too, however the results of that deal are related.
 */
export class Tally {
  readonly #size: number;
  readonly #batches: Sums[] = [];
  deals = 0;

  constructor(size: number) {
    this.#size = size;
  }

  /** The sums to which the next deal's results are to be added. */
  nextDeal(): Sums {
    if (this.deals < BATCHES) this.#batches.push(new Float64Array(this.#size));
    return this.#batches[this.deals++ % BATCHES]!;
  }

  estimator(): Estimator {
    const total = new Float64Array(this.#size).map((_, i) => sumOf(this.#batches.map((batch) => batch[i]!)));
    const allButOne = this.#batches.map((batch) => total.map((sum, i) => sum - batch[i]!));
    const count = allButOne.length;
    return (statistic) => {
      const values = allButOne.map(statistic);
      const mean = sumOf(values) / count;
      const variance = (sumOf(values.map((value) => (value - mean) * (value - mean))) * (count - 1)) / count;
      const estimate = { value: statistic(total), margin: STUDENT_T[count - 2]! * Math.sqrt(variance) };
      return Number.isFinite(estimate.value + estimate.margin) ? estimate : null;
    };
  }
}

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export type Verdict = "more" | "less" | "noise";

/** Whether a difference can be told from none at all. */
export function verdictOn(difference: Estimate | null): Verdict {
  if (difference === null || Math.abs(difference.value) <= difference.margin) return "noise";
  return difference.value > 0 ? "more" : "less";
}

/** A smaller share of a figure can be measured, but nobody at a table would notice it. */
const NOTICEABLE = 0.03;

/** The same, but a difference must also be large enough beside the figure that it changes. */
export function noticeable(difference: Estimate | null, figure: Estimate | null): Verdict {
  return difference && figure && Math.abs(difference.value) > NOTICEABLE * figure.value
    ? verdictOn(difference)
    : "noise";
}
