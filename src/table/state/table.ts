import type { Level } from "../../bots/levels.ts";
import type { HandRecord } from "../../records/record.ts";
import type { Hand } from "../../rules/hand.ts";
import type { LogLine } from "../../rules/log.ts";
import type { Card, NumberOf, Player } from "../../rules/numbers.ts";
import type { Random } from "../../rules/random.ts";
import type { Chairs } from "../../rules/seating.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

/** Names a person or a bot for the life of a table. Within one hand, the rules number them as players instead. */
export type PersonId = NumberOf<"person">;

/** What the table needs from the world outside it. */
export interface World {
  /** Milliseconds since 1970. */
  now: number;
  random: Random;
  /** A one-way hash, so that the log never holds a pass. */
  digest(secret: string): string;
}

export interface Person {
  readonly id: PersonId;
  name: string;
  bot: Level | null;
  /** The digest of the token that holds this seat. Null for a bot, and for someone removed. */
  key: string | null;
  status: "playing" | "sitting-out" | "left";
  awaySince: number | null;
  /** A bot is playing for them. */
  covered: boolean;
  /** They have been away since before the last deal, so the next one leaves them out. */
  missedDeal: boolean;
}

export interface TableHand {
  /** Counted from 1. */
  readonly number: number;
  /** Who each player is. */
  readonly seats: PersonId[];
  /** Each player's cards in the opening draw, in the table's first hand. */
  readonly draw: Card[][] | null;
  readonly record: Required<HandRecord>;
  readonly state: Hand;
  readonly log: LogLine[];
  /** What the Greater Peon must do before the hand goes on. */
  chore: "deal" | "collect" | null;
  /** The players yet to say Ready after the deal. */
  unready: Player[];
  /** Kept secret until the last of them has. */
  revolutionCalled: boolean;
  /** Bots play the rest without pausing. */
  hurried: boolean;
  /** By player, once a scored hand is over. */
  points: number[] | null;
}

/** The running score of a scored game. */
export interface Score {
  handsPlayed: number;
  points: Record<PersonId, number>;
}

/** A browser that has asked for someone's seat. */
export interface Claim {
  readonly id: number;
  readonly key: string;
  readonly person: PersonId;
}

/** A one-use secret that moves a seat to whichever browser shows it. */
export interface SeatPass {
  readonly digest: string;
  readonly person: PersonId;
  readonly expiresAt: number;
}

export const REACTIONS = ["bravo", "ouch", "laugh", "thanks", "bow", "hurry"] as const;
export type Reaction = (typeof REACTIONS)[number];

export type ChatLine = { readonly id: number; readonly person: PersonId; readonly name: string } & (
  | { readonly text: string }
  | { readonly reaction: Reaction }
);

/**
 * The fold of a table's log, secrets included. It is plain JSON of bounded size, so a copy is a snapshot.
 * Snapshots are stored: a change of shape needs a new `SNAPSHOT_VERSION` and a migration.
 */
export interface Table {
  /** How many entries have been applied. */
  seq: number;
  people: Person[];
  lastPersonId: PersonId;
  host: PersonId | null;
  /** Has the host's controls while the host is away. */
  standIn: PersonId | null;
  settings: Settings;
  locked: boolean;
  paused: boolean;
  deleted: boolean;
  chairs: Chairs<PersonId>;
  /** The present or last hand. Null in the lobby. */
  hand: TableHand | null;
  /** Who is ready for the next deal. */
  ready: PersonId[];
  score: Score;
  promptedAt: number;
  /** No timer counts from before this moment. */
  resumedAt: number;
  claims: Claim[];
  passes: SeatPass[];
  chat: ChatLine[];
  recentCommands: string[];
  /** The entries that last changed the parts of a view that are sent only when they change. */
  roomSeq: number;
  chatSeq: number;
}

export const SNAPSHOT_VERSION = 1;

/** The first person to join becomes its host. */
export function newTable(): Table {
  return {
    seq: 0,
    people: [],
    lastPersonId: 0,
    host: null,
    standIn: null,
    settings: { ...DEFAULT_SETTINGS },
    locked: false,
    paused: false,
    deleted: false,
    chairs: { seated: [], clockwise: true },
    hand: null,
    ready: [],
    score: { handsPlayed: 0, points: {} },
    promptedAt: 0,
    resumedAt: 0,
    claims: [],
    passes: [],
    chat: [],
    recentCommands: [],
    roomSeq: 0,
    chatSeq: 0,
  };
}
