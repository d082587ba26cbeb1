import { type Counts, cardsOf, deckOf, noCounts } from "./cards.ts";
import type { Card } from "./numbers.ts";
import { checkPlayers, choiceOf, STANDARD_RULES } from "./options.ts";
import { type Random, shuffle } from "./random.ts";

/** Each player's cards before taxes, from the Greater Dalmuti down. */
export type Deal = readonly (readonly Card[])[];

/**
 * Deals the whole deck one card at a time, so the top ranks get the extra cards.
 * Throws a `RangeError` for a number of players or a deck out of range.
 */
export function dealCards(
  players: number,
  random: Random,
  highestRank: number = STANDARD_RULES.highestRank,
): Card[][] {
  checkPlayers(players);
  choiceOf("highestRank", highestRank);
  const deck = shuffle(deckOf(highestRank), random);
  const hands: Counts[] = [];
  for (let player = 0; player < players; player++) hands.push(noCounts());
  for (let i = 0; i < deck.length; i++) hands[i % players]![deck[i]!]!++;
  return hands.map(cardsOf);
}

/** How many cards dealing gives each player. */
export function handSizes(players: number, highestRank: number): number[] {
  const cards = deckOf(highestRank).length;
  return Array.from({ length: players }, (_, player) => Math.ceil((cards - player) / players));
}

/** The outcome of the draw for ranks. */
export interface Draw {
  /** The players, from the best draw down. */
  order: number[];
  /** Each player's card, then any that they drew to break a tie. */
  cards: Card[][];
}

/** The draw for ranks before a table's first hand. */
export function drawForRanks(
  players: number,
  random: Random,
  highestRank: number = STANDARD_RULES.highestRank,
): Draw {
  checkPlayers(players);
  choiceOf("highestRank", highestRank);
  const cards: Card[][] = Array.from({ length: players }, () => []);
  const rank = (tied: number[]): number[] => {
    if (tied.length === 1) return tied;
    const deck = shuffle(deckOf(highestRank), random);
    for (const [i, player] of tied.entries()) cards[player]!.push(deck[i]!);
    const drawn = [...new Set(deck.slice(0, tied.length))].sort((a, b) => a - b);
    return drawn.flatMap((card) => rank(tied.filter((_, i) => deck[i] === card)));
  };
  return { order: rank([...cards.keys()]), cards };
}
