import { JESTER } from "../../rules/cards.ts";
import type { Move, Play } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import type { View } from "../../rules/view.ts";
import { setOf } from "./counting.ts";
import type { PlannedSet } from "./plan.ts";

/** What the plan says of a position, from which the expert's move follows. Each code has its two sentences. */
export interface Reason {
  code:
    | ("goesOut" | "runsOut" | "winsByForce" | "bestChance" | "plain")
    | ("tooMany" | "winnersFirst" | "leadsBig" | "keepsLead" | "leadsThenWins" | "leadsPoor")
    | ("leadsBacked" | "lastWaits" | "leadsWorst")
    | ("winsToGoOut" | "winsForPoor" | "winsForBig" | "splitsToWin" | "winsRound")
    | ("savesLead" | "jesterHelps" | "contests" | "slipsCheapest" | "playsHigh" | "slipsIn")
    | ("splitsSpare" | "splitsPoor")
    | ("leadComes" | "keepsJester" | "nothingFits" | "waitsForSize" | "waitsToLead" | "winsLater")
    | ("betterOut" | "bestHope" | "worseFirst")
    | ("exceptWins" | "exceptLater" | "exceptEarly" | "exceptHarder" | "exceptBacked" | "exceptLast")
    | ("exceptSpare" | "exceptPlain")
    | ("givesPoor" | "givesSmall" | "keepsBest" | "trades" | "keepsCards")
    | ("takesThrone" | "escapesTaxes" | "cancelsTaxes" | "keepsTaxes" | "keepsSecret" | "keepsRanks");
  /** The cards of mine that the reason is about. */
  own?: readonly Card[];
  /** Other cards of mine, which the move keeps. */
  kept?: readonly Card[];
  /** A set that is to come: my next lead, or the best that I could follow. */
  next?: readonly Card[];
  count?: number;
  /** What the strategy guide would do instead. */
  usual?: Move;
}

/** A sentence with more sets than this is hard to follow. */
const MOST_NAMED = 2;

/** The cards that a sentence names these sets by: those of the worst two, without their Jesters. */
export const named = (sets: readonly Pick<Play, "cards">[]): Card[] =>
  sets.slice(-MOST_NAMED).flatMap(({ cards }) => cards.filter((card) => card === cards[0]));

/** This set, and the worst of the others. */
export function namedWith(set: PlannedSet, others: readonly PlannedSet[]): Card[] {
  return named([...others.filter((other) => other !== set), set]).sort((a, b) => a - b);
}

/** The plays that take all of a number and no Jesters with it, the best first. */
export function wholeSetsThatFit({ legalMoves, hand }: View): Play[] {
  return legalMoves
    .filter((move) => move.type === "play")
    .filter(({ cards }) => String(cards) === String(setOf(hand, cards[0]!)))
    .sort((a, b) => a.cards[0]! - b.cards[0]!);
}

export const isWild = (cards: readonly Card[]): boolean => cards[0] !== JESTER && cards.includes(JESTER);
