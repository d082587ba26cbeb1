import * as z from "zod/mini";
import { LEVELS } from "../bots/levels.ts";
import { isSameMove, type Move } from "../rules/moves.ts";
import { COURTS } from "./career.ts";

/** Every court and every daily deal seats this many, and only such tables count towards a mean place. */
export const SEATS = 6;

export const MOST_OWN_PUZZLES = 200;

const upTo = (most: number) => z.int().check(z.gte(0), z.lte(most));
const rank = upTo(SEATS - 1);
const day = z.iso.date();
const cards = z.array(z.int());
const move = z.union([
  z.object({ player: rank, type: z.literal(["play", "tax"]), cards }),
  z.object({ player: rank, type: z.literal(["pass", "revolution", "decline"]) }),
]);
const moves = z.array(move) as z.ZodMiniType<Move[]>;
export const idShape = z.string().check(z.regex(/^[a-z0-9-]{1,64}$/i));

const runShape = z.object({
  court: upTo(COURTS.length - 1),
  /** The player's place in each finished hand. */
  places: z.array(rank),
  /** The present or last hand. In `seats`, by rank, 0 is the player and the court's bots count from 1. */
  hand: z.nullable(z.object({ number: z.int(), seats: z.array(rank), deal: z.array(cards), moves })),
});

/** Only what happened is stored, and every figure is worked out from it. So two histories can be joined. */
export const progressShape = z.object({
  days: z.array(day),
  /** In the order first met. `missed` is for a wrong move, or a look at the answer, before it was solved. */
  puzzles: z.array(z.object({ id: idShape, missed: z.boolean(), solved: z.boolean() })),
  /** Moves are dropped some days after a deal is finished. */
  dailies: z.record(day, z.object({ moves, place: z.nullable(rank) })),
  /** Climbs at a court, by the time that each began. */
  runs: z.record(z.string().check(z.regex(/^\d{1,15}$/)), runShape),
  /** By solo game: how many hands have been looked at, and those of them that count. */
  solo: z.record(idShape, z.object({ seen: upTo(1e6), results: z.array(z.tuple([z.enum(LEVELS), rank])) })),
});

export type Progress = z.infer<typeof progressShape>;
export type Run = z.infer<typeof runShape>;

export const NO_PROGRESS: Progress = { days: [], puzzles: [], dailies: {}, runs: {}, solo: {} };

/** Whether `later` is `earlier` played further, or no further. */
export function continues(earlier: readonly Move[], later: readonly Move[]): boolean {
  return earlier.length <= later.length && earlier.every((move, index) => isSameMove(move, later[index]!));
}

/** All of both. Where both have the same thing, ours stands unless theirs has gone further. */
export function joined(ours: Progress, theirs: Partial<Progress>): Progress {
  const other = { ...NO_PROGRESS, ...theirs };
  const puzzles = new Map(ours.puzzles.map((puzzle) => [puzzle.id, puzzle]));
  for (const { id, missed, solved } of other.puzzles) {
    const known = puzzles.get(id);
    if (!known?.solved) puzzles.set(id, { id, missed: missed || Boolean(known?.missed), solved });
  }
  return {
    days: [...new Set([...ours.days, ...other.days])].sort(),
    puzzles: [...puzzles.values()],
    dailies: furthest(ours.dailies, other.dailies, (a, b) =>
      a.place === null && b.place !== null
        ? true
        : (a.place === null || a.moves.length > 0) && continues(a.moves, b.moves),
    ),
    runs: furthest(ours.runs, other.runs, isFurtherRun),
    solo: furthest(ours.solo, other.solo, (a, b) => b.seen > a.seen),
  };
}

function isFurtherRun({ hand: ours, places }: Run, { hand: theirs, places: theirPlaces }: Run): boolean {
  if (theirPlaces.length !== places.length) return theirPlaces.length > places.length;
  if (!ours || !theirs) return false;
  return (
    theirs.number > ours.number ||
    (theirs.number === ours.number &&
      String(theirs.deal) === String(ours.deal) &&
      continues(ours.moves, theirs.moves))
  );
}

function furthest<T>(
  ours: Record<string, T>,
  theirs: Record<string, T>,
  isFurther: (ours: T, theirs: T) => boolean,
): Record<string, T> {
  const taken = Object.entries(theirs).filter(
    ([key, value]) => !Object.hasOwn(ours, key) || isFurther(ours[key]!, value),
  );
  return { ...ours, ...Object.fromEntries(taken) };
}

const DAILIES_KEPT_WHOLE = 7;

/** Without the cards that nobody will look at again, so that years of play fit in a browser's storage. */
export function trimmed(progress: Progress): Progress {
  const recent = Object.keys(progress.dailies).sort().slice(-DAILIES_KEPT_WHOLE);
  const dailies = Object.entries(progress.dailies).map(([day, daily]) => [
    day,
    daily.place === null || recent.includes(day) ? daily : { ...daily, moves: [] },
  ]);
  const runs = Object.entries(progress.runs).map(([id, run]) => [
    id,
    latestRun(progress, run.court)![0] === id ? run : { ...run, hand: null },
  ]);
  return { ...progress, dailies: Object.fromEntries(dailies), runs: Object.fromEntries(runs) };
}

export function latestRun({ runs }: Progress, court: number): [id: string, run: Run] | undefined {
  return Object.entries(runs)
    .filter(([, run]) => run.court === court)
    .sort(([a], [b]) => Number(b) - Number(a))[0];
}
