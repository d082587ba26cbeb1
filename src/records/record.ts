import type { Deal } from "../rules/deal.ts";
import type { HouseRuleName, HouseRules } from "../rules/house-rules.ts";
import type { Lots } from "../rules/lots.ts";
import type { Move } from "../rules/moves.ts";
import type { Rules } from "../rules/options.ts";

/** The `format` of every {@link HandRecord}. */
export const RECORD_FORMAT = "dalmuti-hand/1";

/** In a tournament, a player's name is a whole command line. */
export const MAX_NAME_LENGTH = 10_000;

/** The house rules that change no move, but that a hand's story needs. */
export const RECORDED_RULES = ["scoring", "seating", "chores"] as const satisfies HouseRuleName[];

/** A hand as it is stored and shared. It may stop mid-hand. */
export interface HandRecord {
  format: typeof RECORD_FORMAT;
  /** Those left out are the standard game's. */
  rules?: Partial<Rules>;
  /** The table's `scoring`, `seating` and `chores`, which leave the moves as they are. */
  house?: { [Name in (typeof RECORDED_RULES)[number]]?: HouseRules[Name] };
  /** False if the ranking ran counter-clockwise round the table at the deal. It changes no move. */
  clockwise?: boolean;
  /** Names, by rank at the deal. */
  players: string[];
  /** The whole deck, before taxes. */
  deal: Deal;
  /** What was drawn with the deal, where the rules leave something to chance. */
  lots?: Lots;
  /** Every move, secret and forced ones too. */
  moves: Move[];
}
