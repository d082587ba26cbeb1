import { LEVELS } from "../../bots/levels.ts";
import { LANGUAGES } from "../../text/text.ts";
import { type Declaration, keeperOf, type Topic } from "./keeper.ts";

type Is<T> = (found: unknown) => found is T;

const isText: Is<string> = (found) => typeof found === "string";
const isCount: Is<number> = (found): found is number => Number.isInteger(found) && Number(found) >= 0;
const isOneOf =
  <T>(choices: readonly T[]): Is<T> =>
  (found): found is T =>
    choices.includes(found as T);

function one<T, const Unset>(topic: Topic, is: Is<T>, initial: Unset): Declaration<T | Unset> {
  const sift = (found: unknown) =>
    is(found) ? { value: found, whole: true } : { value: initial, whole: found === initial };
  return { topic, version: 1, initial, sift };
}

function list<T>(topic: Topic, is: Is<T>): Declaration<T[]> {
  const sift = (found: unknown) =>
    Array.isArray(found) ? { value: found.filter(is), whole: found.every(is) } : { value: [], whole: false };
  return { topic, version: 1, initial: [], sift };
}

const onOff = (initial: boolean): Declaration<boolean> => one("settings", isOneOf([true, false]), initial);

export const THEMES = ["system", "light", "dark"] as const;

/** A shared table at which this browser has sat. */
export interface KnownTable {
  code: string;
  playedAt: number;
  /** The present or last hand, or 0 in the lobby. */
  hand: number;
  /** The people there, without the bots. */
  names: string[];
}

function isKnownTable(found: unknown): found is KnownTable {
  const { code, playedAt, hand, names } = Object(found);
  return isText(code) && isCount(playedAt) && isCount(hand) && Array.isArray(names) && names.every(isText);
}

function isQueuedPass(found: unknown): found is [round: string, queued: "turn" | "round"] {
  return Array.isArray(found) && isText(found[0]) && isOneOf(["turn", "round"])(found[1]);
}

/** The part of the schema that is read before the first card, which can't wait for zod's 10 kB. */
export const FIRST = {
  language: one("settings", isOneOf(LANGUAGES), null),
  theme: one("settings", isOneOf(THEMES), "system"),
  sound: onOff(true),
  "large-print": onOff(false),
  "spoken-turn": onOff(false),
  shortcuts: onOff(true),
  "forced-passes": onOff(true),
  "newcomer-prompts": onOff(false),
  "unseen-counter": onOff(false),
  // On a shared device these start off, since the others can see them at work.
  "forced-passes/": onOff(false),
  "newcomer-prompts/": onOff(false),
  "unseen-counter/": onOff(false),
  /** Of the bots that Play now brings. */
  level: one("settings", isOneOf(LEVELS), "easy"),
  name: one("settings", isText, ""),
  face: one("settings", isCount, null),
  "reloaded-at": one("settings", isCount, 0),

  "owner-key": one("tables", isText, null),
  tables: list("tables", isKnownTable),
  // A key of its own for each table, so that two tabs can never write over each other's seat.
  "token/": one("tables", isText, null),
  /** Whose own device this is at a table or in a game, as the curtain needs to know. */
  "device/": one("tables", (found) => isCount(found) || found === "shared", "new"),
  "queued-passes": list("tables", isQueuedPass),
};

export const { stored, persisted } = keeperOf(FIRST);
