import * as z from "zod/mini";
import { LEVELS } from "../../bots/levels.ts";
import { COMPARISONS } from "../../lab/scenarios.ts";
import { LIMITS } from "../../lab/study.ts";
import { joined } from "../../practice/joining.ts";
import { playable } from "../../practice/playable.ts";
import { idShape, NO_PROGRESS, type Progress, progressShape } from "../../practice/progress.ts";
import { moveShape, recordShape } from "../../records/shape.ts";
import { byHouseRule, type HouseRules, STANDARD_GAME } from "../../rules/house-rules.ts";
import { RULE_NAMES, RULES, type RuleName, type Rules } from "../../rules/options.ts";
import { SCORINGS } from "../../rules/scoring.ts";
import { SEATINGS } from "../../rules/seating.ts";
import { FIRST } from "./first-schema.ts";
import type { Declaration, KeptIn, NameIn, Topic } from "./keeper.ts";
import { salvage } from "./salvage.ts";

function declare<T>(
  topic: Topic,
  shape: z.ZodMiniType<T>,
  initial: NoInfer<T>,
  { depth = 0, ...more }: Partial<Declaration<NoInfer<T>>> & { depth?: number } = {},
): Declaration<T> {
  return { topic, version: 1, initial, sift: (found) => salvage(found, shape, initial, depth), ...more };
}

const count = z.int().check(z.gte(0));
const within = ({ min, max }: { min: number; max: number }) => z.int().check(z.gte(min), z.lte(max));

/** A rule that is newer than the value has its standard. */
const houseRules = z.object(
  byHouseRule((rule) =>
    "choices" in rule
      ? z._default(z.literal(rule.choices), rule.choices[0]!)
      : z._default(within({ min: 1, max: rule.most }), rule.standard),
  ),
) as unknown as z.ZodMiniType<HouseRules>;

const changedRules = z.partial(
  z.object(
    byHouseRule((rule) => ("choices" in rule ? z.literal(rule.choices) : within({ min: 1, max: rule.most }))),
  ),
) as unknown as z.ZodMiniType<Partial<HouseRules>>;

const soloSetup = z.object({
  /** The other people on this device. */
  others: z.optional(z.array(z.string())),
  players: within(LIMITS.players),
  /** Left out until one is chosen. */
  level: z.optional(z.enum(LEVELS)),
  settings: houseRules,
});

const chat = z.object({
  /** The id of the last message read. */
  read: count,
  draft: z.string(),
  /** What the table has yet to acknowledge. A message is always sent under its `id`, so it arrives once. */
  unsent: z.array(z.object({ id: z.string(), as: count, text: z.string() })),
});

const realEntry = z.union([
  /** `was` marks a corrected name. An older release, open in another tab, sees someone arrive who is here. */
  z.object({ type: z.literal("arrive"), name: z.string(), was: z.optional(z.string()) }),
  /** `place` is the next best in the opening draw, or the next to go out. */
  z.object({ type: z.literal(["leave", "revolution", "place"]), name: z.string() }),
  z.object({ type: z.literal(["draw", "skip-draw", "restart"]) }),
  /** `lot` is the rank that was drawn for the first lead. */
  z.object({ type: z.literal("play"), lot: z.optional(count) }),
  z.object({ type: z.literal("rules"), rules: changedRules }),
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

/** A try at a lesson, a puzzle, a shared deal or a past choice. `of` names the hand. */
const attempt = z.object({ of: z.string(), id: z.string(), moves: z.array(moveShape) });

const attempts = declare("practice", z.array(attempt), [], {
  depth: 1,
  // Only the last shared deal used to be kept.
  migrate(older) {
    const deal = older("shared-deal", 1) as { code?: unknown; moves?: unknown } | null | undefined;
    return (
      deal && [{ of: `deal ${String(deal.code).trim().toLowerCase()}`, id: "shared", moves: deal.moves }]
    );
  },
  join(ours, [shared]) {
    const same = ours.find(({ of }) => of === shared?.of);
    const isNews = shared && (!same || (same.id === shared.id && same.moves.length < shared.moves.length));
    return isNews ? [shared, ...ours.filter((other) => other !== same)] : ours;
  },
});

const practice: Declaration<Progress> = {
  topic: "practice",
  // Version 1 fits the same shape, but its readers drop all but one climb at a court.
  version: 2,
  migrate: (older) => older("practice", 1),
  join: joined,
  initial: NO_PROGRESS,
  sift(found) {
    const shaped = salvage(found, progressShape, NO_PROGRESS, 2);
    const { value, whole } = playable(shaped.value);
    return { value, whole: whole && shaped.whole };
  },
};

/** A finished hand of the career, until it is graded. */
const ungraded = z.object({
  at: within({ min: 0, max: 8.64e15 }),
  own: count,
  deal: z.array(z.array(count)),
  moves: z.array(moveShape),
});

const studyOptions = z.partial(
  z.object({
    compare: z.enum(COMPARISONS),
    players: within(LIMITS.players),
    deals: within(LIMITS.deals),
    seed: within(LIMITS.seed),
    bots: z.enum(LEVELS),
    ...(Object.fromEntries(RULE_NAMES.map((name) => [name, z.literal(RULES[name].choices)])) as unknown as {
      [Name in RuleName]-?: z.ZodMiniType<NonNullable<Rules[Name]>>;
    }),
  }),
);

/** All that the page keeps in local storage. Games in the page are in `connection/solo-store.ts`. */
export const SCHEMA = {
  ...FIRST,

  adapter: declare("settings", z.nullable(z.string()), null),
  "solo-setup": declare("settings", soloSetup, { players: 6, settings: STANDARD_GAME }, { depth: 2 }),
  "lab-mobility": declare("settings", studyOptions, {}, { depth: 1 }),
  "lab-strategy": declare("settings", studyOptions, {}, { depth: 1 }),

  variants: declare("variants", z.array(z.string()), [], { depth: 1 }),

  "chat/": declare("tables", z.nullable(chat), null),
  "told/": declare("tables", z.nullable(count), null),

  "real-evening": declare("evening", z.array(realEntry), [], { version: 2, depth: 1, migrate: olderEvening }),

  practice,
  "own-puzzles": declare("practice", z.array(idShape), [], { depth: 1 }),
  ungraded: declare("practice", z.array(ungraded), [], { depth: 1 }),
  attempts,
  "second-try": declare("practice", z.nullable(secondTry), null),
};

/** The type of what is kept under a name. */
export type Kept<Name extends NameIn<typeof SCHEMA>> = KeptIn<typeof SCHEMA, Name>;
