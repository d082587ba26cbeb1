import { sumOf } from "../estimates.ts";

/** How often something happened, and the range in which its true chance lies, 95 times in 100 or more. */
export interface Share {
  value: number;
  low: number;
  high: number;
}

const Z = 1.96;
const LONGEST_LAG = 10;

/** Wilson's interval with its correction for continuity, which holds for a handful of cases, and for none or all. */
export function shareOf(value: number, cases: number): Share {
  const bound = (side: number): number => {
    const near = value + side / (2 * cases);
    if (near <= 0 || near >= 1) return Math.max(0, side);
    const spread = Z * Math.sqrt(Z * Z + 4 * cases * near * (1 - near));
    return (2 * cases * near + Z * Z + side * spread) / (2 * (cases + Z * Z));
  };
  return { value, low: bound(-1), high: bound(1) };
}

/**
 * The same for one hand after another. A strong player keeps the throne in streaks, and a streak tells less than
 * as many separate hands would, so the range is widened by how much each hand resembles those before it.
 */
export function shareOfRun(run: readonly boolean[]): Share {
  const value = run.filter(Boolean).length / run.length;
  const offsets = run.map((happened) => Number(happened) - value);
  const likeness = (lag: number): number =>
    sumOf(offsets.slice(lag).map((offset, i) => offset * offsets[i]!));
  const variance = likeness(0);
  let casesWorthOne = 1;
  for (let lag = 1; lag <= LONGEST_LAG; lag++) {
    const correlation = likeness(lag) / variance;
    if (!(correlation > 0)) break;
    casesWorthOne += 2 * correlation;
  }
  return shareOf(value, run.length / casesWorthOne);
}

/** `same` needs enough hands to have shown a large difference. */
export type Standing = "more" | "less" | "same" | "tooFew";

const FEWEST_HANDS = 5;
const WIDEST_SAME = 0.2;

/** How our share stands beside another. */
export function standingOf(ours: Share, hands: number, other: Omit<Share, "value">): Standing {
  if (hands < FEWEST_HANDS) return "tooFew";
  if (ours.low > other.high) return "more";
  if (ours.high < other.low) return "less";
  return ours.high - ours.low > WIDEST_SAME ? "tooFew" : "same";
}
