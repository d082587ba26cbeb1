import type { Level } from "../../bots/levels.ts";
import type { HandRecord } from "../../records/record.ts";
import type { Player } from "../../rules/numbers.ts";
import { stored } from "../platform/storage.ts";

/** A choice to make again, handed from Look back to the practice page. */
export interface SecondTry {
  record: HandRecord;
  player: Player;
  /** Its place among the record's moves. */
  index: number;
  levels: readonly Level[];
  faces: readonly number[];
  /** The address to go back to. */
  from: string;
}

export const secondTry = stored<SecondTry>("second-try", 1);
