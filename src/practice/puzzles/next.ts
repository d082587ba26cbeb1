import type { Random } from "../../rules/random.ts";
import { weakestFirst } from "../grades.ts";
import type { Progress, Tried } from "../progress.ts";
import { COUNTERPART, type Kind, shipped } from "./kinds.ts";
import { isDue, isOwed } from "./tries.ts";

/** All that decides which puzzle someone gets. */
export interface Learner {
  progress: Progress;
  /** The endings in which they threw a win away, oldest first. */
  own: readonly string[];
  today: string;
}

/** How someone stands with one kind of puzzle. */
export interface Standing {
  kind: Kind;
  ids: readonly string[];
  /** Those of them that have been tried, in the order first met. */
  tried: Tried[];
  /** Missed some days ago, the longest ago first. */
  due: string[];
  /** Their own that they have yet to try, the latest first. */
  thrown: string[];
}

/** How far along the endings one solved at the first try moves the player, and a missed one moves them back. */
const STRIDE = 10;
/** How many kinds a kind moves ahead of for each miss that has not been made good. */
const PLACES_A_MISS = 2;
const CHANCE_OF_COUNTERPART = 0.4;

function standingWith(kind: Kind, { progress, own: all, today }: Learner): Standing {
  const own = kind === "endings" ? all : [];
  const ids = new Set([...shipped(kind), ...own]);
  const tried = progress.puzzles.filter(({ id }) => ids.has(id));
  const due = tried
    .filter((one) => isDue(one, today))
    .sort((a, b) => Date.parse(a.missedOn!) - Date.parse(b.missedOn!))
    .map(({ id }) => id);
  const faced = new Set(tried.filter(({ solved, missedOn }) => solved || missedOn).map(({ id }) => id));
  return { kind, ids: [...ids], tried, due, thrown: own.filter((id) => !faced.has(id)).reverse() };
}

/** Every kind, the weakest first: by what it costs in graded hands, and by puzzles missed and wins thrown. */
export function standingsOf(learner: Learner): Standing[] {
  return [...weakestFirst(learner.progress), "endings" as const]
    .map((kind, place) => {
      const standing = standingWith(kind, learner);
      const misses = standing.tried.filter(isOwed).length + standing.thrown.length;
      return { standing, place: place - PLACES_A_MISS * misses };
    })
    .sort((a, b) => a.place - b.place)
    .map(({ standing }) => standing);
}

/**
 * One that is due to come back, or else a new one, or else one left unsolved, or else any. It is never `last`,
 * the one just left. Where the player can tell which kind is coming, and has met it before, its counterpart may come instead.
 */
export function nextPuzzle(
  learner: Learner,
  random: Random,
  { kind, last }: { kind?: Kind; last?: string } = {},
): string {
  const standings = kind ? [standingWith(kind, learner)] : inTurn(standingsOf(learner), learner.today);
  const first = standings[0]!;
  const counterpart = (kind || !last) && first.tried.length > 0 && COUNTERPART[first.kind];
  if (counterpart && first.due.length === 0 && random() < CHANCE_OF_COUNTERPART)
    standings.unshift(standingWith(counterpart, learner));
  const all = standings.flatMap(({ ids }) => ids).filter((id) => id !== last);
  const wanted = [
    ...standings.flatMap(({ due }) => due),
    ...standings.flatMap(unmet),
    ...standings.flatMap(({ tried }) => tried.flatMap(({ id, solved }) => (solved ? [] : id))),
  ];
  return wanted.find((id) => id !== last) ?? all[Math.floor(random() * all.length)]!;
}

/** A day begins with the weakest kind, which also comes most often. The rest come between, so that no answer is a given. */
function inTurn(standings: Standing[], today: string): Standing[] {
  return standings
    .map((standing, place) => {
      const triedToday = standing.tried.filter(({ missedOn, solvedOn }) =>
        [missedOn, solvedOn].includes(today),
      );
      return { standing, wait: (2 * triedToday.length + 1) * (place + 2) };
    })
    .sort((a, b) => a.wait - b.wait)
    .map(({ standing }) => standing);
}

/** Among the many endings, those at the player's level come first and, once they run out, those below it. */
function unmet({ kind, tried, thrown }: Standing): string[] {
  const ids = shipped(kind);
  let level = 0;
  for (const { id, missed } of kind === "endings" ? tried : []) {
    if (ids.includes(id)) level = Math.min(ids.length, Math.max(0, level + (missed ? -STRIDE : STRIDE)));
  }
  const met = new Set(tried.map(({ id }) => id));
  return [...thrown, ...[...ids.slice(level), ...ids.slice(0, level).reverse()].filter((id) => !met.has(id))];
}
