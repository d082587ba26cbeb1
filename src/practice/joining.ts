import { givenAway } from "../bots/coach/grade.ts";
import { beginsWith, isWon, latestWin, type Run, runsOf } from "./career/climbs.ts";
import { GRADES_KEPT } from "./grades.ts";
import { type Branch, type Daily, type Grade, NO_PROGRESS, type Progress, type Tried } from "./progress.ts";

/** Negative if `a` gives way to `b`. */
type Order<T> = (a: T, b: T) => number;

/** Orders by each figure in turn. What they leave equal is ordered by its text, so that every browser agrees. */
function orderBy<T>(figures: (value: T) => number[]): Order<T> {
  // A list of keys makes the text the same whatever their order in the value.
  const textOf = (value: T): string => JSON.stringify(value, KEYS);
  return (a, b) => {
    const theirs = figures(b);
    const difference = figures(a)
      .map((figure, index) => figure - theirs[index]!)
      .find(Boolean);
    return difference ?? Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b));
  };
}

const KEYS = [
  "court",
  "places",
  "hand",
  "seats",
  "deal",
  "moves",
  "player",
  "type",
  "cards",
  "results",
  "mistakes",
];

/** The first try that was finished counts. If nobody knows which that was, the worse does. */
const byDaily = orderBy<Daily>(({ place, finishedAt = 0, moves }) => [
  Number(place !== null),
  -finishedAt,
  place ?? 0,
  moves.length,
]);
const bySolo = orderBy<Progress["solo"][string]>(({ seen }) => [seen]);
/** Two releases may grade one try differently. The worse grade stands. */
const byGrade = orderBy<Grade>(({ mistakes }) => [givenAway(mistakes)]);
const byHand = orderBy<Branch>(({ hand }) => [hand?.number ?? -1, hand?.wonAt ?? 0, hand?.moves.length ?? 0]);

/** All of both. The result is the same in whatever order histories are joined, and however often. */
export function joined(ours: Progress, more: Partial<Progress>): Progress {
  const theirs = { ...NO_PROGRESS, ...more };
  return {
    days: [...new Set([...ours.days, ...theirs.days])].sort(),
    puzzles: joinedPuzzles(ours.puzzles, theirs.puzzles),
    dailies: greatest(ours.dailies, theirs.dailies, byDaily),
    runs: asStored(furthest([...runsOf(ours), ...runsOf(theirs)])),
    solo: greatest(ours.solo, theirs.solo, bySolo),
    grades: joinedGrades([...ours.grades, ...theirs.grades]),
  };
}

function greatest<T>(ours: Record<string, T>, theirs: Record<string, T>, order: Order<T>): Record<string, T> {
  const taken = Object.entries(theirs).filter(
    ([key, value]) => !Object.hasOwn(ours, key) || order(ours[key]!, value) < 0,
  );
  return { ...ours, ...Object.fromEntries(taken) };
}

const later = (a = "", b = ""): string => (a > b ? a : b);

function joinedPuzzles(...lists: Tried[][]): Tried[] {
  const all = new Map<string, Tried & { met: number }>();
  for (const list of lists) {
    for (const [index, tried] of list.entries()) {
      const { id, missed, solved, met = index } = tried;
      const known = all.get(id) ?? { ...tried, met };
      const missedOn = later(tried.missedOn, known.missedOn);
      const solvedOn = later(tried.solvedOn, known.solvedOn);
      all.set(id, {
        id,
        missed: missed || known.missed,
        solved: solved || known.solved,
        met: Math.min(met, known.met),
        ...(missedOn && { missedOn }),
        ...(solvedOn && { solvedOn }),
      });
    }
  }
  return [...all.values()].sort((a, b) => a.met - b.met || (a.id < b.id ? -1 : 1));
}

/** Both of two tries at a hand are kept, so that the oldest can be dropped in any order of joining. */
function joinedGrades(grades: Grade[]): Grade[] {
  const byTry = (a: Grade, b: Grade): number =>
    a.at - b.at || Number(a.hand > b.hand) - Number(a.hand < b.hand);
  return grades
    .sort((a, b) => byTry(a, b) || byGrade(b, a))
    .filter((grade, index) => index === 0 || byTry(grades[index - 1]!, grade) !== 0);
}

/** Without those that another has carried further. */
function furthest(runs: Run[]): Run[] {
  const byId = new Map<string, Run[]>();
  const carriesOn = (later: Run, run: Run): boolean =>
    later.court === run.court &&
    beginsWith(later.places, run.places) &&
    (later.places.length > run.places.length || byHand(later, run) >= 0);
  for (const run of runs) {
    const others = byId.get(run.id) ?? [];
    if (!others.some((other) => carriesOn(other, run)))
      byId.set(run.id, [...others.filter((other) => !carriesOn(run, other)), run]);
  }
  return [...byId.values()].flatMap((branches) => branches.sort(orderBy(() => [])));
}

function asStored(runs: Run[]): Progress["runs"] {
  const stored: Progress["runs"] = {};
  for (const { id, ...branch } of runs) {
    const first = stored[id];
    stored[id] = first ? { ...first, forks: [...(first.forks ?? []), branch] } : branch;
  }
  return stored;
}

const DAILIES_KEPT_WHOLE = 7;
const WEEK_MS = 7 * 86_400_000;

/**
 * Without the cards that nobody will look at again, so that years of play fit in a browser's storage.
 * Every result stays, and so does any hand that is under way or was finished in the last week.
 * Of the grades, the latest stay.
 */
export function trimmed(progress: Progress, now: number): Progress {
  const isRecent = (time = 0): boolean => now - time < WEEK_MS;
  const lastDays = Object.keys(progress.dailies).sort().slice(-DAILIES_KEPT_WHOLE);
  const dailies = Object.entries(progress.dailies).map(([day, daily]) => [
    day,
    daily.place === null || lastDays.includes(day) || isRecent(daily.finishedAt)
      ? daily
      : { ...daily, moves: [] },
  ]);
  const runs = runsOf(progress).map((run) =>
    !run.hand || !isWon(run) || isRecent(run.hand.wonAt) || latestWin(progress, run.court)!.id === run.id
      ? run
      : { ...run, hand: null },
  );
  return {
    ...progress,
    dailies: Object.fromEntries(dailies),
    runs: asStored(runs),
    grades: progress.grades.slice(-GRADES_KEPT),
  };
}
