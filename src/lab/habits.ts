import { JESTER } from "../rules/cards.ts";
import type { Move } from "../rules/moves.ts";
import type { Card } from "../rules/numbers.ts";
import type { View } from "../rules/view.ts";

/** Whether a player with the habit may make this legal move. */
export type Habit = (move: Move, view: View) => boolean;

/** The worst of the good ranks. */
const KNIGHT: Card = 6;

const copies = (cards: readonly Card[], rank: Card): number => cards.filter((card) => card === rank).length;
const naturals = (hand: Card[]): Card[] => hand.filter((card) => card !== JESTER);

/** The rank of which a play leaves some cards behind, or 0. Jesters are no set to keep together. */
function rankSplit(move: Move, { hand }: View): Card {
  if (move.type !== "play") return 0;
  const rank = move.cards[0]!;
  return rank !== JESTER && copies(move.cards, rank) < copies(hand, rank) ? rank : 0;
}

/** A habit that restricts leads alone. */
function leads(allowed: (cards: readonly Card[], hand: Card[]) => boolean): Habit {
  return (move, { toBeat, hand }) => move.type !== "play" || toBeat !== null || allowed(move.cards, hand);
}

export const HABITS = {
  "never-split": (move, view) => rankSplit(move, view) === 0,
  "never-split-lead": (move, view) => view.toBeat !== null || rankSplit(move, view) === 0,
  "never-split-good": (move, view) => view.toBeat === null || !isGood(rankSplit(move, view)),
  "never-split-poor": (move, view) => view.toBeat === null || rankSplit(move, view) <= KNIGHT,
  "never-pass": (move, { legalMoves }) => move.type !== "pass" || legalMoves.length === 1,
  "lead-worst": leads((cards, hand) => cards[0] === (naturals(hand).at(-1) ?? JESTER)),
  "lead-best": leads((cards, hand) => cards[0] === hand[0]),
  "lead-biggest": leads((cards, hand) =>
    naturals(hand).every((rank) => copies(hand, rank) <= copies(cards, cards[0]!) && cards[0] !== JESTER),
  ),
  "always-revolt": (move) => move.type !== "decline",
  "never-revolt": (move) => move.type !== "revolution",
  "tax-worst": (move, { hand }) =>
    move.type !== "tax" || String(move.cards) === String(naturals(hand).slice(-move.cards.length)),
} satisfies Record<string, Habit>;

export type HabitName = keyof typeof HABITS;
export const HABIT_NAMES = Object.keys(HABITS) as HabitName[];

function isGood(rank: Card): boolean {
  return rank >= 1 && rank <= KNIGHT;
}
