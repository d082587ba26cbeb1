import type { Rank } from "./numbers.ts";
import type { Rules } from "./options.ts";

/** As much of a hand as ranks the next. `order` is the ranking when the first card was led. */
interface Outcome<T> {
  readonly rules: Pick<Rules, "thronesFall">;
  readonly order: readonly T[];
  readonly finished: readonly T[];
}

/** The ranking that a finished hand leaves: the order of going out, but for the throne's fall. */
export function ranksAfter<T>(hand: Outcome<T>): T[] {
  return withFallenLast(hand.finished, fallenIn(hand));
}

export function withFallenLast<T>(finished: readonly T[], fallen: T | undefined): T[] {
  return fallen === undefined ? finished.slice() : [...finished.filter((who) => who !== fallen), fallen];
}

/** The rank that someone who is out has earned. It is settled as they go out. */
export function nextRankOf<T>(hand: Outcome<T>, who: T): Rank {
  return who === fallenIn(hand) ? hand.order.length - 1 : ranksAfter(hand).indexOf(who);
}

/** Under the throne's fall, the Greater Dalmuti, once someone else has gone out first. */
export function fallenIn<T>({ rules, order, finished }: Outcome<T>): T | undefined {
  if (rules.thronesFall && finished.length > 0 && finished[0] !== order[0]) return order[0];
}

/** The ranking with a newcomer midway down it; of two middle places, the lower. */
export function withNewcomer<T>(ranking: readonly T[], newcomer: T): T[] {
  return ranking.toSpliced(newcomersRank(ranking.length), 0, newcomer);
}

/** Someone who was not in the last hand. `fromBottom` is how many ranked below them when they left; null if new. */
export interface Arrival<T> {
  readonly who: T;
  readonly fromBottom: number | null;
}

/** How many rank below this person, which is what counts when they come back after missing a hand. */
export function fromBottomOf<T>(ranking: readonly T[], who: T): number {
  return ranking.length - 1 - ranking.indexOf(who);
}

/**
 * The ranking at the next deal. `staying` are those of the last hand who play on, in the ranking that it left.
 * A returner enters as a newcomer would, or as far from the bottom as they left if that is lower.
 */
export function nextRanking<T>(staying: readonly T[], arrivals: readonly Arrival<T>[]): T[] {
  let ranking = [...staying];
  for (const { who, fromBottom } of arrivals) if (fromBottom === null) ranking = withNewcomer(ranking, who);
  // From the bottom up, so that nobody is pushed back up by someone seated after them.
  const returners = arrivals
    .filter(({ fromBottom }) => fromBottom !== null)
    .sort((a, b) => a.fromBottom! - b.fromBottom!);
  if (ranking.length === 0) return returners.map(({ who }) => who).reverse();
  for (const { who, fromBottom } of returners)
    ranking.splice(Math.max(newcomersRank(ranking.length), ranking.length - fromBottom!), 0, who);
  return ranking;
}

/** Where a newcomer to this many others sits. */
export function newcomersRank(others: number): Rank {
  return Math.ceil(others / 2);
}
