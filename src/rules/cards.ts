import type { Card } from "./numbers.ts";

/** How many cards of each rank, indexed by rank. Index 0 is unused. */
export type Counts = number[];

/** Wild in a set, and a 13 on its own. */
export const JESTER: Card = 13;

export function isCard(card: number): boolean {
  return Number.isInteger(card) && card >= 1 && card <= JESTER;
}

export function noCounts(): Counts {
  return [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
}

/** Counts a list of cards by their numbers. */
export function countsOf(cards: readonly Card[]): Counts {
  const counts = noCounts();
  for (let i = 0; i < cards.length; i++) counts[cards[i]!]!++;
  return counts;
}

/** The counted cards, ascending. */
export function cardsOf(counts: Readonly<Counts>): Card[] {
  let size = 0;
  for (let rank = 1; rank <= JESTER; rank++) size += counts[rank]!;
  const cards = new Array<Card>(size);
  for (let rank = JESTER; size > 0; rank--) {
    for (let left = counts[rank]!; left > 0; left--) cards[--size] = rank;
  }
  return cards;
}

/** As many cards of each rank as its number, and two Jesters. */
export function deckCounts(highestRank: number): Counts {
  const counts = noCounts();
  for (let rank = 1; rank <= highestRank; rank++) counts[rank] = rank;
  counts[JESTER] = 2;
  return counts;
}

/** The whole deck, ascending, without the numbers above `highestRank`. */
export function deckOf(highestRank: number): Card[] {
  return cardsOf(deckCounts(highestRank));
}

/** Whether two lists hold the same cards, in any order. */
export function isSameCards(a: readonly Card[], b: readonly Card[]): boolean {
  if (a.length !== b.length) return false;
  // Most lists that differ are told apart here, without counting.
  for (let i = 0; i < a.length; i++) if (!b.includes(a[i]!)) return false;
  return holds(countsOf(a), b);
}

export function holds(counts: Readonly<Counts>, cards: readonly Card[]): boolean {
  const wanted = countsOf(cards);
  return cards.every((card) => wanted[card]! <= counts[card]!);
}

/** The rank that these cards play as, or null if they are no set. Jesters on their own are 13s. */
export function rankOfSet(cards: readonly Card[]): Card | null {
  const rank = Math.min(...cards);
  return cards.length > 0 && cards.every((card) => card === rank || card === JESTER) ? rank : null;
}
