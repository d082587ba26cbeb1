import { cardsOf, countsOf, deckCounts, holds, JESTER, rankOfSet } from "../../rules/cards.ts";
import type { Hand } from "../../rules/hand.ts";
import { canBeat, legalMoves } from "../../rules/legality.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import { type Rules, STANDARD_RULES } from "../../rules/options.ts";
import { startHand } from "../../rules/play.ts";
import { fallibleMoves, obviousMove } from "../endings/fallible.ts";
import { winningLine } from "../endings/perfect.ts";
import { ALWAYS_SOLVED, Solver } from "../endings/solver.ts";
import { after, cardsLeft, playersLeft } from "../position.ts";

/** Two players are left, and I am on turn. Cards are ascending. */
export interface Ending {
  mine: Card[];
  theirs: Card[];
  /** Their set, or null at my lead. */
  toBeat: Card[] | null;
  /** The one house rule that changes such an ending. */
  ties?: Rules["ties"];
}

/** What the solution does: the first of these that is true. A `bait` is a whole set that can be beaten. */
export const THEMES = ["pass", "jester", "split", "keepLead", "bait"] as const;
export type Theme = (typeof THEMES)[number];

/** An ending that I can win by force, and can also lose. In its moves I am player 0. */
export interface Puzzle extends Ending {
  /** The ending itself, written so that it fits in a link. */
  id: string;
  /** Every move that wins by force. The line and the theme are of the first. */
  solutions: Move[];
  /** Both players' moves, against the best defence. */
  line: Move[];
  theme: Theme;
  obviousFails: boolean;
  /** The chance that a fallible player finds a winning move at every turn of the line. */
  chance: number;
  /** From 1 to 5, by that chance. */
  grade: number;
}

export interface PuzzleFault {
  fault: "malformed" | "too-big" | "no-puzzle";
}

/** A puzzle's grade is one more than the number of these that its chance is below. */
const GRADE_BOUNDS = [0.25, 0.08, 0.03, 0.01];

/** My cards, theirs and any set to beat, with a digit for each card: `a` is a 10, and `d` a Jester. Then the rule. */
const ID = /^([1-9a-d]+(?:-[1-9a-d]+){1,2})(-ties)?$/i;

function idOf({ mine, theirs, toBeat, ties }: Ending): string {
  const parts = toBeat ? [mine, theirs, toBeat] : [mine, theirs];
  const digits = parts.map((cards) => cards.map((card) => card.toString(16)).join("")).join("-");
  return ties === "allowed" ? `${digits}-ties` : digits;
}

/** Reads and proves a puzzle. The id may come from anywhere: the limit on cards bounds the work. */
export function puzzleOf(id: string): Puzzle | PuzzleFault {
  const deck = deckCounts(STANDARD_RULES.highestRank);
  const [, digits, ties] = ID.exec(id) ?? [];
  if (!digits || digits.length > cardsOf(deck).length + 2) return { fault: "malformed" };
  const parts = digits
    .split("-")
    .map((part) => cardsOf(countsOf([...part].map((digit) => Number.parseInt(digit, 16)))));
  const [mine, theirs, toBeat = null] = parts as [Card[], Card[], Card[]?];
  if (!holds(deck, parts.flat()) || (toBeat && rankOfSet(toBeat) === null)) return { fault: "malformed" };
  if (mine.length + theirs.length > ALWAYS_SOLVED) return { fault: "too-big" };
  return prove({ mine, theirs, toBeat, ...(ties && { ties: "allowed" }) }) ?? { fault: "no-puzzle" };
}

/** The ending as a hand of two, with player 0 on turn. */
export function startPuzzle({ mine, theirs, toBeat, ties }: Ending): Hand {
  return {
    ...startHand([mine, theirs], { taxes: "none", ties }),
    phase: "play",
    turn: 0,
    toBeat: toBeat && { player: 1, type: "play", cards: toBeat },
  };
}

/** The position as an ending that is sure to be solved, if it is one and no third player's set lies on top. */
export function endingIn(hand: Hand): Ending | null {
  const { phase, turn, counts, toBeat, rules } = hand;
  const [other, ...more] = playersLeft(hand).filter((player) => player !== turn);
  if (phase !== "play" || more.length > 0 || cardsLeft(hand) > ALWAYS_SOLVED) return null;
  if (toBeat && toBeat.player !== other) return null;
  return {
    mine: cardsOf(counts[turn]!),
    theirs: cardsOf(counts[other!]!),
    toBeat: toBeat && [...toBeat.cards],
    ...(rules.ties === "allowed" && { ties: rules.ties }),
  };
}

/** Null unless some moves win by force and some don't. */
export function prove(ending: Ending): Puzzle | null {
  const start = startPuzzle(ending);
  const solver = new Solver(start);
  const moves = legalMoves(start, 0);
  const solutions = moves.filter((move) => solver.wins(start, move));
  if (solutions.length === 0 || solutions.length === moves.length) return null;

  const line = winningLine(solver, start, solutions[0]!);
  let chance = 1;
  let hand = start;
  for (const played of line) {
    if (played.player === 0) {
      const wins = fallibleMoves(hand).filter(({ move }) => solver.wins(hand, move));
      chance *= wins.reduce((sum, win) => sum + win.chance, 0);
    }
    hand = after(hand, played);
  }
  return {
    ...ending,
    id: idOf(ending),
    solutions,
    line,
    theme: themeOf(start, solutions[0]!),
    obviousFails: !solutions.includes(obviousMove(start)),
    chance,
    grade: 1 + GRADE_BOUNDS.filter((bound) => chance < bound).length,
  };
}

function themeOf({ counts, rules }: Hand, solution: Move): Theme {
  if (solution.type !== "play") return "pass";
  const { cards } = solution;
  if (cards.includes(JESTER)) return "jester";
  if (counts[0]![cards[0]!]! > cards.length) return "split";
  return canBeat(counts[1]!, cards, rules) ? "bait" : "keepLead";
}
