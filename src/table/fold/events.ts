import type { Level } from "../../bots/levels.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import type { Settings } from "../state/settings.ts";
import type { Person, PersonId, Reaction, SeatPass } from "../state/table.ts";

export type HandEvent =
  | { type: "dealt"; seats: PersonId[]; deal: Card[][]; draw: Card[][] | null }
  | { type: "chore-done" }
  | { type: "readied"; player: Player; revolution: boolean }
  | { type: "moved"; move: Move }
  | { type: "hurried" };

export type RoomEvent =
  | { type: "joined"; name: string; key: string | null; bot: Level | null }
  | { type: "renamed"; person: PersonId; name: string }
  | { type: "status-changed"; person: PersonId; status: Person["status"] }
  | { type: "removed"; person: PersonId }
  | { type: "arrived" | "went-away" | "covered" | "uncovered" | "wants-deal"; person: PersonId }
  | { type: "bot-changed"; person: PersonId; level: Level }
  | { type: "host-changed" | "stand-in-named"; person: PersonId }
  | { type: "configured"; settings: Partial<Settings> }
  | { type: "paused"; paused: boolean }
  | { type: "locked"; locked: boolean }
  | { type: "clocks-restarted" }
  | { type: "deleted" }
  | { type: "claimed" | "seat-moved"; person: PersonId; key: string }
  | { type: "claim-denied"; claim: number }
  | { type: "pass-issued"; pass: SeatPass };

export type ChatEvent = { type: "said"; person: PersonId; line: { text: string } | { reaction: Reaction } };

/** Events are stored for ever: add kinds and optional fields, but never change what one means. */
export type TableEvent = HandEvent | RoomEvent | ChatEvent;

/** One step of a table's log: all that one input caused. It holds secrets, and never goes to a browser. */
export interface Entry {
  at: number;
  /** The id of the command, if a command caused it. */
  command?: string;
  events: TableEvent[];
}
