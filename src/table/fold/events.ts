import type { Level } from "../../bots/levels.ts";
import type { HouseRules } from "../../rules/house-rules.ts";
import type { Lots } from "../../rules/lots.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import type { Rules } from "../../rules/options.ts";
import type { Settings, TableRules } from "../state/settings.ts";
import type { BotKind, Person, PersonId, SeatLink, Table } from "../state/table.ts";
import type { Decree, Reaction } from "../state/talk.ts";

/** The first release logged neither `rules`, which followed from the settings, nor `asked`. */
export interface Dealt {
  type: "dealt";
  seats: PersonId[];
  deal: Card[][];
  draw: Card[][] | null;
  rules?: Rules;
  lots?: Lots;
  /** Who must say Ready, besides those who might call a revolution. */
  asked?: Player[];
}

export type HandEvent =
  | Dealt
  | { type: "chore-done" }
  | { type: "readied"; player: Player; revolution: boolean }
  | { type: "moved"; move: Move }
  | { type: "hurried" };

export type BreakEvent =
  /** The deck for the next hand, which goes round `seats` one card at a time. */
  | { type: "shuffled"; seats: PersonId[]; deck: Card[] }
  | { type: "handed-out" }
  | { type: "wants-deal"; person: PersonId; revolution?: true }
  | { type: "break-held"; held: boolean }
  /** All the changes of house rules that wait for the hand to end. */
  | { type: "rules-queued"; rules: Partial<TableRules> }
  /** The evening ends with the hand of this number. Null takes that back. */
  | { type: "last-hand"; hand: number | null }
  | { type: "carried-on" };

export type PersonEvent = { person: PersonId } & (
  | { type: "renamed"; name: string }
  | { type: "face-changed"; face: number }
  | { type: "status-changed"; status: Person["status"] }
  | { type: "arrived" | "went-away" | "covered" | "uncovered" | "timed-out" | "removed" }
  | { type: "bot-changed"; level: Level }
  | { type: "host-changed" | "stand-in-named" }
);

export type SeatEvent =
  /** Unless it is `alongside` them, it takes the place of the device's other claims. */
  | { type: "claimed"; person: PersonId; key: string; ownersOnly?: boolean; alongside?: true }
  | { type: "claim-denied" | "claim-withdrawn" | "claim-opened"; claim: number }
  | { type: "claimant-seen"; claim: number; away: boolean }
  /** Nobody's word is needed for the seat of someone who has left. */
  | { type: "seat-promised"; claim: number; by?: PersonId }
  /** `by` allowed it, unless the seat's owner did. If it is `borrowed`, the old device can take it back. */
  | { type: "seat-moved"; person: PersonId; key: string; by?: PersonId; borrowed?: true }
  | { type: "pass-issued"; pass: SeatLink }
  | { type: "knocked"; key: string; name: string | null }
  | { type: "knock-denied" | "knock-withdrawn"; knock: number }
  | { type: "admitted"; key: string; access: "watching" | "let-in" };

export type RoomEvent =
  | { type: "joined"; name: string; key: string | null; bot: BotKind | null }
  | { type: "configured"; settings: Partial<Settings> }
  | { type: "game-began"; rules: HouseRules }
  | { type: "game-ended"; early: boolean }
  | { type: "decreed"; decree: Decree }
  | { type: "decree-withdrawn" }
  | { type: "paused"; paused: boolean }
  | { type: "locked"; locked: boolean }
  | { type: "stood-empty" }
  | { type: "played-on" }
  | { type: "clocks-restarted" }
  | { type: "said"; person: PersonId; line: { text: string } | { reaction: Reaction } }
  | { type: "deleted" };

/** Events are stored for ever: add kinds and optional fields, but never change what one means. */
export type TableEvent = HandEvent | BreakEvent | PersonEvent | SeatEvent | RoomEvent;

/** What each kind of event does to a table. The compiler asks for each new kind. */
export type Folds<Event extends TableEvent> = {
  [Kind in Event["type"]]: (table: Table, event: Event & { type: Kind }, at: number) => void;
};

/** One step of a table's log: all that one input caused. It holds secrets, and never goes to a browser. */
export interface Entry {
  at: number;
  /** The id of the command, if a command caused it. */
  command?: string;
  events: TableEvent[];
}
