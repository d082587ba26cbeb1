import type { Level } from "../../bots/levels.ts";
import type { HandRecord } from "../../records/record.ts";
import type { Hand } from "../../rules/hand.ts";
import type { LogLine } from "../../rules/log.ts";
import type { Card, NumberOf, Player } from "../../rules/numbers.ts";
import type { Random } from "../../rules/random.ts";
import type { Chairs } from "../../rules/seating.ts";
import type { Evening } from "./ending.ts";
import type { Game } from "./games.ts";
import type { Loss, Notice } from "./notices.ts";
import { DEFAULT_SETTINGS, type Settings, type TableRules } from "./settings.ts";
import type { HandSummary, PlaceInGame } from "./summary.ts";
import type { ChatLine, Decree } from "./talk.ts";

/** Names a person or a bot for the life of a table. Within one hand, the rules number them as players instead. */
export type PersonId = NumberOf<"person">;

/** What the table needs from the world outside it. */
export interface World {
  /** Milliseconds since 1970. */
  now: number;
  random: Random;
  /** A one-way hash, so that the log never holds a seat link. */
  digest(secret: string): string;
}

/**
 * A `stranger` came while nobody of the table was there, and has yet to be dealt in. A `witness` was present at the
 * last deal that the host saw. So nobody can make witnesses of their own spare browsers.
 */
export type Trust = "stranger" | "guest" | "witness";

/** The table plays for a bot of a level. A `program` runs on someone's own machine, and sends its moves as a device does. */
export type BotKind = Level | "program";

export interface Person {
  readonly id: PersonId;
  name: string;
  /** From 0 to `FACES`, which is left out. */
  face: number;
  bot: BotKind | null;
  /** The digest of the token of the device that holds this seat, and perhaps others. Null for a bot of a level, and for someone removed. */
  key: string | null;
  /** The device that can take this seat back, since it moved on too little authority to be final. */
  lender: string | null;
  trust: Trust;
  status: "playing" | "sitting-out" | "left";
  awaySince: number | null;
  /** A bot is playing for them. */
  covered: boolean;
  /** They have been away since before the last deal, so the next one leaves them out. */
  missedDeal: boolean;
  /** While they miss hands: how many ranked below them when they last played. */
  fromBottom: number | null;
}

export interface TableHand {
  /** Counted from 1. */
  readonly number: number;
  /** Who each player is. */
  readonly seats: PersonId[];
  /** Each player's cards in the opening draw, in the table's first hand. */
  readonly draw: Card[][] | null;
  readonly record: HandRecord & Required<Omit<HandRecord, "lots">>;
  readonly state: Hand;
  readonly log: LogLine[];
  /** What the Greater Peon must do before the hand goes on. */
  chore: "deal" | "collect" | null;
  /** The players yet to say Ready after the deal. */
  unready: Player[];
  /** Kept secret until the last of them has. */
  revolutionCalled: boolean;
  /** When the latest set was played, or 0. */
  playedAt: number;
  /** Bots play the rest without pausing. */
  hurried: boolean;
  /** By player, once a scored hand is over. */
  points: number[] | null;
  game: PlaceInGame | null;
}

/** The cards for the next hand: the whole deck, and whom it went round when the break began. */
export interface Shuffle {
  readonly seats: PersonId[];
  readonly deck: Card[];
  /** Under chores, until the Greater Peon has dealt. */
  faceDown: boolean;
  /** The people and rules to which Ready is now said, and how often they have changed. */
  terms: string;
  revision: number;
  /** When the break last moved on: by the shuffle or an answer. */
  stirredAt: number;
  /** Who has called a revolution. It is secret until the hand begins. */
  caller: PersonId | null;
}

/** A device that has asked for someone's seat. */
export interface Claim {
  readonly id: number;
  readonly at: number;
  readonly key: string;
  readonly person: PersonId;
  /** Nobody else may answer until the seat's owner has been away for longer than a refresh. */
  ownersOnly: boolean;
  /** The device that asked is not connected. */
  away: boolean;
  /** The devices that have approved it, too few to hand over cards in play. */
  vouched: { key: string; name: string }[];
  /** The seat moves as soon as it has no cards in play. */
  promised: boolean;
}

/** A device that has asked to be let in. */
export interface Knock {
  readonly id: number;
  readonly key: string;
  readonly name: string | null;
}

/** What a device with no seat may do at a locked table. One that was `removed` is kept out of an open one too. */
export type Access = "watching" | "let-in" | "removed";

/** A one-use secret that moves a seat to whichever device shows it. */
export interface SeatLink {
  readonly digest: string;
  readonly person: PersonId;
  readonly expiresAt: number;
  /** It comes from whoever runs the server, and not from the seat's own device. */
  readonly operator?: true;
}

/**
 * The fold of a table's log, secrets included. It is plain JSON of bounded size, so a copy is a snapshot.
 * Snapshots are stored: a change of shape needs a new `SNAPSHOT_VERSION` and a step in `upgradeTable`.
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
  /** Only in a break. */
  shuffle: Shuffle | null;
  /** Changes that wait for this hand to end. */
  queuedRules: Partial<TableRules>;
  evening: Evening;
  /** It has been empty, and since then neither has everyone come back nor anyone said to play on. */
  stoodEmpty: boolean;
  /** While it is empty: when the last person went, unless that was the server's doing. */
  emptiedAt: number | null;
  lastHand: HandSummary | null;
  /** Oldest first. */
  games: Game[];
  decree: Decree | null;
  promptedAt: number;
  /** No timer counts from before this moment. */
  resumedAt: number;
  claims: Claim[];
  knocks: Knock[];
  devices: { key: string; access: Access }[];
  seatLinks: SeatLink[];
  notices: Notice[];
  losses: { key: string; loss: Loss }[];
  chat: ChatLine[];
  /** The ids of the latest commands. Each sort is counted apart, so that a run of one pushes out no other. */
  recent: Record<"moves" | "messages" | "reactions" | "others", string[]>;
  /** The last entry that was more than a routine move or a word in the chat. */
  roomSeq: number;
}

export const SNAPSHOT_VERSION = 3;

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
    shuffle: null,
    queuedRules: {},
    evening: { first: 1, last: null, carriedOn: null },
    stoodEmpty: false,
    emptiedAt: null,
    lastHand: null,
    games: [],
    decree: null,
    promptedAt: 0,
    resumedAt: 0,
    claims: [],
    knocks: [],
    devices: [],
    seatLinks: [],
    notices: [],
    losses: [],
    chat: [],
    recent: { moves: [], messages: [], reactions: [], others: [] },
    roomSeq: 0,
  };
}
