import * as z from "zod/mini";
import { LEVELS } from "../../bots/levels.ts";
import { COMPARISONS } from "../../lab/scenarios.ts";
import { LIMITS } from "../../lab/study.ts";
import { idShape, NO_PROGRESS, progressShape } from "../../practice/progress.ts";
import { recordShape } from "../../records/shape.ts";
import { byHouseRule, type HouseRules, STANDARD_GAME } from "../../rules/house-rules.ts";
import type { Move } from "../../rules/moves.ts";
import { HIGHEST_RANKS, TAXES } from "../../rules/options.ts";
import { SCORINGS } from "../../rules/scoring.ts";
import { SEATINGS } from "../../rules/seating.ts";
import { LANGUAGES } from "../../text/text.ts";

/** What a value is part of, in the words of someone who is told that it can't be read. */
export type Topic = "settings" | "tables" | "evening" | "practice";

export interface Declaration<T = unknown> {
  topic: Topic;
  /** Raise it, and give `migrate`, when an older release would misread a value or drop a part of it. */
  version: number;
  shape: z.ZodMiniType<T>;
  /** Stands until something is kept. */
  initial: T;
  /** How many levels down its parts stand alone, so that a bad one can go and the rest stay. */
  depth?: number;
  /** Today's form of what older versions kept, if they kept anything. Their keys stay as they are. */
  migrate?(older: (name: string, version: number) => unknown): unknown;
}

function declare<T>(
  topic: Topic,
  shape: z.ZodMiniType<T>,
  initial: NoInfer<T>,
  more?: Partial<Pick<Declaration, "version" | "depth" | "migrate">>,
): Declaration<T> {
  return { topic, version: 1, shape, initial, ...more };
}

const count = z.int().check(z.gte(0));
const within = ({ min, max }: { min: number; max: number }) => z.int().check(z.gte(min), z.lte(max));
const onOff = (initial: boolean): Declaration<boolean> => declare("settings", z.boolean(), initial);

export const THEMES = ["system", "light", "dark"] as const;

/** A rule that is newer than the value has its standard. */
const houseRules = z.object(
  byHouseRule((rule) =>
    "choices" in rule
      ? z._default(z.literal(rule.choices), rule.choices[0]!)
      : z._default(within({ min: 1, max: rule.most }), rule.standard),
  ),
) as unknown as z.ZodMiniType<HouseRules>;

const soloSetup = z.object({
  /** The other people on this device. */
  others: z.optional(z.array(z.string())),
  players: within(LIMITS.players),
  level: z.enum(LEVELS),
  settings: houseRules,
});

const knownTable = z.object({
  code: z.string(),
  playedAt: z.number(),
  /** The present or last hand, or 0 in the lobby. */
  hand: count,
  /** The people there, without the bots. */
  names: z.array(z.string()),
});

const chat = z.object({
  /** The id of the last message read. */
  read: count,
  draft: z.string(),
  /** What the table has yet to acknowledge. A message is always sent under its `id`, so it arrives once. */
  unsent: z.array(z.object({ id: z.string(), as: count, text: z.string() })),
});

const realEntry = z.union([
  /** `place` is the next best in the opening draw, or the next to go out. */
  z.object({ type: z.literal(["arrive", "leave", "revolution", "place"]), name: z.string() }),
  z.object({ type: z.literal(["draw", "skip-draw", "play", "restart"]) }),
  z.object({ type: z.literal("seating"), seating: z.enum(SEATINGS) }),
  z.object({ type: z.literal("scoring"), scoring: z.enum(SCORINGS) }),
]);

/** Version 1 kept the scoring beside the log, out of Undo's reach. */
const olderEvening: Declaration["migrate"] = (older) => {
  const scoring = older("real-scoring", 1) ?? "none";
  return [scoring === "none" ? [] : { type: "scoring", scoring }, older("real-evening", 1) ?? []].flat();
};

const secondTry = z.object({
  record: recordShape,
  player: count,
  /** The choice's place among the record's moves. */
  index: count,
  levels: z.readonly(z.array(z.enum(LEVELS))),
  faces: z.readonly(z.array(count)),
  /** The address to go back to. */
  from: z.string(),
});

const studyOptions = z.partial(
  z.object({
    compare: z.enum(COMPARISONS),
    players: within(LIMITS.players),
    deals: within(LIMITS.deals),
    seed: within(LIMITS.seed),
    bots: z.enum(LEVELS),
    taxes: z.enum(TAXES),
    highestRank: z.literal<number[]>([...HIGHEST_RANKS]),
  }),
);

/**
 * All that the page keeps in local storage. A name that ends in a slash is kept once for each table's code,
 * or for each name of those who share a device. Games in the page are in `connection/solo-store.ts`.
 */
export const SCHEMA = {
  language: declare("settings", z.nullable(z.enum(LANGUAGES)), null),
  theme: declare("settings", z.enum(THEMES), "system"),
  sound: onOff(true),
  shortcuts: onOff(true),
  "forced-passes": onOff(true),
  "newcomer-prompts": onOff(false),
  "unseen-counter": onOff(false),
  // On a shared device these start off, since the others can see them at work.
  "forced-passes/": onOff(false),
  "newcomer-prompts/": onOff(false),
  "unseen-counter/": onOff(false),
  name: declare("settings", z.string(), ""),
  face: declare("settings", z.nullable(count), null),
  adapter: declare("settings", z.nullable(z.string()), null),
  "solo-setup": declare(
    "settings",
    soloSetup,
    { players: 6, level: "medium", settings: STANDARD_GAME },
    { depth: 2 },
  ),
  "lab-mobility": declare("settings", studyOptions, {}, { depth: 1 }),
  "lab-strategy": declare("settings", studyOptions, {}, { depth: 1 }),
  "reloaded-at": declare("settings", z.number(), 0),

  "owner-key": declare("tables", z.nullable(z.string()), null),
  tables: declare("tables", z.array(knownTable), [], { depth: 1 }),
  // A key of its own for each table, so that two tabs can never write over each other's seat.
  "token/": declare("tables", z.nullable(z.string()), null),
  /** Whose own device this is at a table or in a game, as the curtain needs to know. */
  "device/": declare("tables", z.union([count, z.literal(["new", "shared"])]), "new"),
  "chat/": declare("tables", z.nullable(chat), null),
  "told/": declare("tables", z.nullable(count), null),
  "queued-passes": declare("tables", z.array(z.tuple([z.string(), z.enum(["turn", "round"])])), []),

  "real-evening": declare("evening", z.array(realEntry), [], { version: 2, depth: 1, migrate: olderEvening }),

  practice: declare("practice", progressShape, NO_PROGRESS, { depth: 2 }),
  "own-puzzles": declare("practice", z.array(idShape), [], { depth: 1 }),
  "shared-deal": declare(
    "practice",
    z.nullable(z.object({ code: z.string(), moves: z.array(z.custom<Move>()) })),
    null,
  ),
  "second-try": declare("practice", z.nullable(secondTry), null),
};

type Declared = keyof typeof SCHEMA;

export type Name = Exclude<Declared, `${string}/`> | `${Extract<Declared, `${string}/`>}${string}`;

/** The type of what is kept under a name. */
export type Kept<N extends Name> = (typeof SCHEMA)[(N extends `${infer Kind}/${string}` ? `${Kind}/` : N) &
  Declared]["initial"];

export function declarationOf(name: Name): Declaration {
  return SCHEMA[name.replace(/\/.*/s, "/") as Declared];
}
