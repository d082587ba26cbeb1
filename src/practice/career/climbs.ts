import type { HandRecord } from "../../records/record.ts";
import { endOf } from "../../records/steps.ts";
import type { Rank } from "../../rules/numbers.ts";
import type { Branch, Progress } from "../progress.ts";
import { COURTS, climbIn } from "./courts.ts";

/** One climb at a court. Those with one `id` began as one, and went on apart in two browsers. */
export interface Run extends Branch {
  id: string;
}

/** Oldest first. */
export function runsOf({ runs }: Pick<Progress, "runs">): Run[] {
  return Object.entries(runs)
    .sort(([a], [b]) => Number(a) - Number(b))
    .flatMap(([id, { forks = [], ...first }]) => [first, ...forks].map((branch) => ({ id, ...branch })));
}

export function isWon({ court, places }: Branch): boolean {
  return climbIn(COURTS[court]!, places).won;
}

export function beginsWith(places: readonly Rank[], first: readonly Rank[]): boolean {
  return first.every((place, hand) => places[hand] === place);
}

/** The climb to go on with at a court: the furthest of those under way. */
export function runUnderWay(progress: Progress, court: number): Run | undefined {
  return runsOf(progress)
    .filter((run) => run.court === court && run.hand !== null && !isWon(run))
    .sort((a, b) => a.places.length - b.places.length || a.hand!.moves.length - b.hand!.moves.length)
    .at(-1);
}

export function latestWin(progress: Pick<Progress, "runs">, court: number): Run | undefined {
  return runsOf(progress).findLast((run) => run.court === court && isWon(run));
}

/** What has become of a climb since it stood as `run`. */
export function runNow(progress: Progress, run: Run): Run {
  const isSame = ({ id, court, places }: Run): boolean =>
    id === run.id && court === run.court && beginsWith(places, run.places);
  return runsOf(progress).find(isSame) ?? run;
}

/** A climb once its table stands at this hand: the one that it was at, played further, or else the next. */
export function climbAfter(
  { court, places: before, hand: last }: Branch,
  { seats, deal, moves }: Pick<HandRecord, "deal" | "moves"> & { seats: number[] },
  now: number,
): Branch {
  const number = String(deal) === String(last?.deal) ? last!.number : before.length + 1;
  const { phase, finished } = endOf({ deal, moves }).hand;
  const places =
    phase === "over" ? [...before.slice(0, number - 1), finished.indexOf(seats.indexOf(0))] : before;
  const hand = { number, seats, deal: deal.map((cards) => [...cards]), moves };
  const climb = { court, places, hand };
  return isWon(climb) ? { ...climb, hand: { ...hand, wonAt: now } } : climb;
}

/** The fewest hands in which a court has been won, or null if it never has. */
export function bestWin(progress: Progress, court: number): number | null {
  const wins = runsOf(progress).filter((run) => run.court === court && isWon(run));
  return wins.length > 0
    ? Math.min(...wins.map(({ places }) => climbIn(COURTS[court]!, places).hands))
    : null;
}
