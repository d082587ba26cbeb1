import { JESTER } from "../../rules/cards.ts";
import type { Card } from "../../rules/numbers.ts";

// What the principles ask a player to count in their own hand, which is ascending.

type Cards = readonly Card[];

export const setOf = (hand: Cards, number: Card): Card[] => hand.filter((card) => card === number);

/** One set for each number, the best first. Jesters are no set. */
export const setsOf = (hand: Cards): Card[][] =>
  [...new Set(hand)].filter((card) => card !== JESTER).map((number) => setOf(hand, number));

/** Whether playing these cards leaves none of their number behind. */
export const isWhole = (hand: Cards, cards: Cards): boolean =>
  cards[0] === JESTER || setOf(cards, cards[0]!).length === setOf(hand, cards[0]!).length;

/** How many of my sets are worse than this number, and how many better. */
export function standingOf(hand: Cards, number: Card): { worse: number; better: number } {
  const numbers = setsOf(hand).map((set) => set[0]!);
  return {
    worse: numbers.filter((other) => other > number).length,
    better: numbers.filter((other) => other < number).length,
  };
}

/** A set to keep for later: the worse sets outnumber the better ones by three. */
export function isKeeper(hand: Cards, number: Card): boolean {
  const { worse, better } = standingOf(hand, number);
  return worse - better >= 3;
}

/** A Jester is for one of my two worst sets. */
export const mayTakeJester = (hand: Cards, number: Card): boolean => standingOf(hand, number).worse <= 1;

/** My best set that could follow these cards whole. */
export const backerOf = (hand: Cards, cards: Cards): Card[] | undefined =>
  setsOf(hand).find((set) => set[0]! < cards[0]! && set.length === cards.length);

/** A single card that is too poor to win a round: a 6 or worse. */
export const isLoner = (hand: Cards, card: Card): boolean =>
  card >= 6 && card !== JESTER && setOf(hand, card).length === 1;
