import type { Level } from "../../bots/levels.ts";
import type { HandRecord } from "../../records/record.ts";
import type { Player } from "../../rules/numbers.ts";
import type { Settings } from "../state/settings.ts";

/** Where a table of one person and some bots begins: a deal, which may be a short one, and the moves made since. */
export interface SetUp extends Pick<HandRecord, "players" | "rules" | "deal" | "lots" | "moves"> {
  own: Player;
  /** By player. The person's own is not used. */
  levels: readonly Level[];
  faces: readonly number[];
  settings?: Partial<Settings>;
  /** Nobody is asked whether they are ready, and a revolution that the moves leave out has been declined. */
  underWay?: boolean;
}
