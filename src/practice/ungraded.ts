import { endOf, type Playable } from "../records/steps.ts";
import type { Player } from "../rules/numbers.ts";
import { runsOf } from "./career/climbs.ts";
import { dailyDeal } from "./daily.ts";
import { countedGrades, finishOf, GRADES_KEPT } from "./grades.ts";
import { isLegal } from "./playable.ts";
import type { Grade, Progress } from "./progress.ts";

/** A hand, and whose choices in it are to be graded. */
export interface OwnHand extends Playable {
  own: Player;
}

export type Ungraded = OwnHand & Pick<Grade, "hand" | "at">;

/** A climb that went on in two browsers has two hands of one number, so a career's hand is known by its cards. */
export function idOfDeal(deal: Playable["deal"]): string {
  return (deal.flat().reduce((hash, card) => Math.imul(hash ^ card, 16_777_619), 1) >>> 0).toString(36);
}

/**
 * The finished daily deals and career hands that have moves and no grade, the latest first.
 * `waiting` are career hands that were set aside for this, since progress holds only the last of each climb.
 */
export function ungradedIn(progress: Progress, waiting: readonly (OwnHand & { at: number })[]): Ungraded[] {
  const graded = new Set(countedGrades(progress).map(({ hand }) => hand));
  const dailies = Object.entries(progress.dailies).flatMap(([day, daily]) => {
    if (daily.place === null || daily.moves.length === 0) return [];
    const { deal, seat } = dailyDeal(day)!;
    return { hand: day, at: finishOf(day, daily), deal, moves: daily.moves, own: seat };
  });
  const lastOfClimbs = runsOf(progress).flatMap(({ id, hand }) =>
    hand
      ? { at: hand.wonAt ?? Number(id), deal: hand.deal, moves: hand.moves, own: hand.seats.indexOf(0) }
      : [],
  );
  const career = [...lastOfClimbs, ...waiting].map((played) => ({ ...played, hand: idOfDeal(played.deal) }));
  const oldestKept = progress.grades.at(-GRADES_KEPT)?.at ?? -1;
  return [...new Map([...dailies, ...career].map((played) => [played.hand, played])).values()]
    .filter(({ hand, at }) => !graded.has(hand) && at > oldestKept)
    .filter((played) => isLegal(played) && endOf(played).hand.phase === "over")
    .sort((a, b) => b.at - a.at);
}
