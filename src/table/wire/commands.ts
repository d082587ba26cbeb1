import type { Level } from "../../bots/levels.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import type { Settings } from "../state/settings.ts";
import type { PersonId, Reaction } from "../state/table.ts";

/** Answers the table's prompt, and names it, so that a late or repeated tap is never taken for the next answer. */
export type Answer = { prompt: string } & (
  | { type: "ready"; revolution?: boolean } // after a deal, and for the next one
  | { type: "play"; cards: readonly Card[] }
  | { type: "tax"; cards: readonly Card[] }
  | { type: "pass" }
  | { type: "chore" }
);

/** Open to any browser at the table, seated or not. */
export type GuestCommand =
  { type: "join"; name: string } | { type: "claim"; person: PersonId } | { type: "redeem"; pass: string };

export type PersonCommand =
  | { type: "rename"; name: string }
  | { type: "sit-out" }
  | { type: "come-back" } // from sitting out, or from being covered
  | { type: "leave" }
  | { type: "chat"; text: string }
  | { type: "react"; reaction: Reaction }
  | { type: "offer-seat"; pass: string }
  | { type: "answer-claim"; claim: number; approve: boolean };

export type HostCommand =
  | { type: "start"; prompt: string } // deals without waiting for everyone to be ready
  | { type: "skip" } // to the result, once only bots have cards
  | { type: "configure"; settings: Partial<Settings> }
  | { type: "add-bot"; level: Level }
  | { type: "set-bot"; person: PersonId; level: Level }
  | { type: "remove"; person: PersonId }
  | { type: "cover"; person: PersonId }
  | { type: "make-host"; person: PersonId }
  | { type: "pause"; paused: boolean }
  | { type: "lock"; locked: boolean }
  | { type: "delete" };

export type Command = Answer | GuestCommand | PersonCommand | HostCommand;

/** A bot's choice for one of `botTurns`. */
export interface BotMove {
  prompt: string;
  move: Move;
}

/** All that can happen to a table. Only `command` comes from a browser. */
export type Input =
  /** `key` is the digest of the browser's token. A command repeated with its `id` is done once. */
  | { type: "command"; key: string; id: string; command: Command }
  /** The keys of every browser connected, on any process. */
  | { type: "presence"; keys: readonly string[] }
  /** Acts on the earliest deadline if it has come. */
  | { type: "tick"; moves: readonly BotMove[] }
  /** After downtime, so that nobody times out for it. */
  | { type: "restart-clocks" }
  /** From the server's operator: a pass to the host's seat. */
  | { type: "host-pass"; pass: string };
