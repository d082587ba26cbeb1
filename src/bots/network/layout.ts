// The network's features: a block of rows for each. Changing anything here means training again.
import { JESTER } from "../../rules/cards.ts";
import type { Card } from "../../rules/numbers.ts";
import { MAX_PLAYERS, TAXES } from "../../rules/options.ts";
import { Layout } from "./network.ts";

/** Opponents past the first few in turn order share a seat; the last before me has one of their own. */
const SEATS = 6;
export const seatOf = (index: number, opponents: number): number =>
  index > 0 && index === opponents - 1 ? SEATS - 1 : Math.min(index, SEATS - 2);

export const CARD_STEPS = 13;
export const cardStep = (cards: number): number =>
  cards <= 8 ? cards - 1 : cards <= 14 ? (cards + 7) >> 1 : cards <= 20 ? 11 : 12;
export const sizeStep = (size: number): number => Math.min(size, 6) - 1;
export const sizeClass = (size: number): number => Math.min(size, 4) - 1;
/** The first of a rank's rows, where it has one for each count that it can have. */
export const byCount = (rank: Card, count: number): number => ((rank * (rank - 1)) >> 1) + count - 1;
const COUNTS = byCount(JESTER, 2) + 1;

const layout = new Layout();

// The rules in force, where they still matter.
export const BINDING = layout.block();
export const TIES = layout.block();
/** Whether it is I who must go out first or fall, or the opponent in a seat; or a fall has happened. */
export const THRONE = layout.block(SEATS + 3);
export const OPENING = layout.block(TAXES.length, 5);
export const OPENING_TAX = layout.block(3, 5);
export const OPENING_LEAD = layout.block(3, 5);

// The table.
export const UNSEEN = layout.block(COUNTS);
export const OPPONENTS = layout.block(MAX_PLAYERS - 1);
export const MY_ROLE = layout.block(5);
export const THEIR_CARDS = layout.block(SEATS, CARD_STEPS);
export const THEIR_ROLE = layout.block(SEATS, 5);
export const THEIR_STRENGTH = layout.block(SEATS, 3, 5);
export const THEIR_SETS = layout.block(SEATS, 5);
export const THEY_ARE_BOUND = layout.block(SEATS);
/** By the rounds so far, how many sets have followed in each: some tables are more eager than others. */
export const EAGERNESS = layout.block(3, 5);
export const LEADING = layout.block();
export const TO_BEAT = layout.block(6, JESTER);
/** By how many opponents are still to answer the set after me. */
export const STILL_TO_ANSWER = layout.block(6);
export const OWNER_CARDS = layout.block(CARD_STEPS + 1);

// My cards, as they are after the move.
export const HELD = layout.block(COUNTS);
export const SET_OUTLOOK = layout.block(4, 6, 5);
export const SET_OPENINGS = layout.block(4, 3, 5);
export const CARDS_LEFT = layout.block(CARD_STEPS + 1);
export const SETS_LEFT = layout.block(JESTER);
export const LOSERS = layout.block(4, 6, 3);
export const WINNERS = layout.block(7, 4);
export const JESTERS_KEPT = layout.block(2, 7);
/** The chance that all of my sets but one win their rounds, and the same with the move's own round. */
export const RUNS_OUT = layout.block(2, 5);

// The move.
export const PLAYED = layout.block(6, JESTER);
export const JESTERS_PLAYED = layout.block(2);
export const LEFT_OF_RANK = layout.block(2, 4);
export const BEATEN_BY = layout.block(4, 8);
export const WINS = layout.block(2, 4, 7);
export const BEATEN_BY_SEAT = layout.block(SEATS, 3);
export const LETS_OUT = layout.block(2, 4);
/** How many of my other sets of its size are better, so that I could play again in this round. */
export const BACKED_BY = layout.block(4, 3);
export const BACKING_WINS = layout.block(2, 4);
export const PASS = layout.block(2);
export const ROUND_GOES_ON = layout.block(3, 4);
export const GIVEN = layout.block(JESTER);
export const CALL = layout.block(2, 5);
/** No exchange, or with the Merchant so many turns after me. */
export const EXCHANGE = layout.block(4);

export const SHAPE = layout.shape(128);
