// What the principles ask a player to count. A hand is ascending.

import { JESTER } from "../../rules/cards.ts";
import { worstToFollow } from "../../rules/legality.ts";
import type { Move, Play } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import type { View } from "../../rules/view.ts";
import { unseenCards } from "../unseen.ts";

export type Cards = readonly Card[];

/** A lone card that is better than this may win a round. */
const FIRST_POOR: Card = 6;

export const setOf = (hand: Cards, number: Card): Card[] => hand.filter((card) => card === number);

/** One set for each number, the best first. Jesters are no set. */
export const setsOf = (hand: Cards): Card[][] =>
  [...new Set(hand)].filter((card) => card !== JESTER).map((number) => setOf(hand, number));

/** Whether playing these cards leaves none of their number behind. */
export const isWhole = (hand: Cards, cards: Cards): boolean =>
  cards[0] === JESTER || setOf(cards, cards[0]!).length === setOf(hand, cards[0]!).length;

/** All of one number, and no Jester. */
export const isPlain = (hand: Cards, move: Move): move is Play =>
  move.type === "play" && !move.cards.includes(JESTER) && isWhole(hand, move.cards);

export const worseSets = (hand: Cards, number: Card): number =>
  setsOf(hand).filter((set) => set[0]! > number).length;

export const betterSets = (hand: Cards, number: Card): number =>
  setsOf(hand).filter((set) => set[0]! < number).length;

/** Each better set, and each other winner once more, may win a lead for a worse set. One more can go last. */
export const isKeeper = (hand: Cards, number: Card, otherWinners: number): boolean =>
  worseSets(hand, number) - betterSets(hand, number) - otherWinners > 1;

export const isOneOfTwoWorst = (hand: Cards, number: Card): boolean => worseSets(hand, number) <= 1;

/** My best set that could follow these cards whole, and so win back a lead of them. */
export const backerOf = (hand: Cards, cards: Cards): Card[] | undefined =>
  setsOf(hand).find((set) => set[0]! < cards[0]! && set.length === cards.length);

export const isPoor = (card: Card): boolean => card >= FIRST_POOR && card !== JESTER;

/** No better number has that many cards unseen, or nobody holds that many. A Jester may still spoil it. */
export function isWinnerByCount(view: View, cards: Cards, unseen = unseenCards(view)): boolean {
  const worst = Math.min(worstToFollow(cards, view.rules), JESTER - 1);
  return (
    unseen.every((count, number) => number > worst || count < cards.length) ||
    view.cardCounts.every((count, player) => player === view.me || count < cards.length)
  );
}
