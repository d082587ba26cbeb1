import * as z from "zod/mini";
import { LEVELS } from "../bots/levels.ts";
import type { Move } from "../rules/moves.ts";
import { COURTS } from "./career/courts.ts";

/** Every court and every daily deal seats this many, and only such tables count towards the record. */
export const SEATS = 6;

const upTo = (most: number) => z.int().check(z.gte(0), z.lte(most));
const rank = upTo(SEATS - 1);
const day = z.iso.date();
const cards = z.array(z.int());
const move = z.union([
  z.object({ player: rank, type: z.literal(["play", "tax"]), cards }),
  z.object({ player: rank, type: z.literal(["pass", "revolution", "decline"]) }),
]);
const moves = z.array(move) as z.ZodMiniType<Move[]>;
export const idShape = z.string().check(z.regex(/^[a-z0-9-]{1,200}$/i));

/** Milliseconds since 1970. */
const time = z.optional(z.int().check(z.gte(0)));

const dailyShape = z.object({ moves, place: z.nullable(rank), finishedAt: time });

const branchShape = z.object({
  court: upTo(COURTS.length - 1),
  /** The player's place in each finished hand. */
  places: z.array(rank),
  /** The present or last hand. In `seats`, by rank, 0 is the player and the court's bots count from 1. */
  hand: z.nullable(
    z.object({ number: z.int(), seats: z.array(rank), deal: z.array(cards), moves, wonAt: time }),
  ),
});

const gradeShape = z.object({
  /** Which hand it was. For a daily deal, that is its date. */
  hand: idShape,
  /** When it was finished, which tells two tries at one hand apart. */
  at: upTo(8.64e15),
  /** Each mistake's cost in places, and the principle that it broke. A later release may know other principles. */
  mistakes: z.array(z.tuple([z.number().check(z.gt(0), z.lte(SEATS)), z.nullable(z.string())])),
});

/** Only what happened is stored, and every figure is worked out from it. So two histories can be joined. */
export const progressShape = z.object({
  /** The days on which release 0.1.0 was played. */
  days: z.array(day),
  /**
   * In the order first met, which `met` keeps through a join.
   * `missed` is for a wrong move, or a look at the answer, before it was solved.
   * It is to come back while it has not been solved on a later day than it was last missed.
   */
  puzzles: z.array(
    z.object({
      id: idShape,
      missed: z.boolean(),
      solved: z.boolean(),
      met: z.optional(upTo(1e6)),
      missedOn: z.optional(day),
      solvedOn: z.optional(day),
    }),
  ),
  /** Moves are dropped some days after a deal is finished. */
  dailies: z.record(day, dailyShape),
  /** Climbs at a court, by the time that each began. `forks` are the ways that it went in other browsers. */
  runs: z.record(
    z.string().check(z.regex(/^\d{1,15}$/)),
    z.extend(branchShape, { forks: z.optional(z.array(branchShape)) }),
  ),
  /** By solo game: how many hands have been looked at, and the places that release 0.1.0 counted. */
  solo: z.record(idShape, z.object({ seen: upTo(1e6), results: z.array(z.tuple([z.enum(LEVELS), rank])) })),
  /** Oldest first. */
  grades: z._default(z.array(gradeShape), []),
});

export type Progress = z.infer<typeof progressShape>;
export type Tried = Progress["puzzles"][number];
export type Grade = z.infer<typeof gradeShape>;
export type Daily = z.infer<typeof dailyShape>;
export type Branch = z.infer<typeof branchShape>;

export const NO_PROGRESS: Progress = { days: [], puzzles: [], dailies: {}, runs: {}, solo: {}, grades: [] };
