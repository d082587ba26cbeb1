import type { Rank } from "../../rules/numbers.ts";
import type { Settings } from "./settings.ts";
import type { PersonId } from "./table.ts";

/** What befell one person. */
export type Befell =
  | { type: "host-changed" | "stand-in-named" | "host-returned" | "timed-out" | "covered" | "removed" }
  /** Away for a whole hand, or a seat was wanted for someone present, so they were not dealt in. */
  | { type: "left-out" }
  /** Dealt in after missing a hand. `low` if it is below a newcomer's place, since they left from there. */
  | { type: "returned"; rank: Rank; players: number; low: boolean }
  | { type: "seat-taken-back" }
  /** `by` names who allowed it, unless the seat's owner did. */
  | { type: "seat-moved"; by: string | null };

export type TableNews =
  | { type: "locked"; locked: boolean }
  | { type: "last-hand"; called: boolean }
  | { type: "configured"; settings: Partial<Settings> }
  | { type: "played-on" | "game-ended" };

/** One line that everyone is told. Ids grow. Those about someone who is away are kept until they are back. */
export type Notice = { id: number; at: number } & (TableNews | (Befell & { person: PersonId; name: string }));

/** Why a device has lost a seat, was not given the one that it asked for, or was not let in. */
export interface Loss {
  why: "removed" | "seat-moved" | "denied" | "turned-away";
  name: string;
}
