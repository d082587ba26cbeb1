import type { Move } from "../../src/rules/moves.ts";
import type { Bot } from "../../src/rules/playout.ts";

/** Knows the rules and no more: leads all of any number, follows with any set that it may, and gives any cards as tax. */
export const child: Bot = ({ phase, hand, toBeat, legalMoves }, random) => {
  const isWholeNumber = (cards: readonly number[]): boolean =>
    cards.at(-1) === cards[0] && cards.length === hand.filter((card) => card === cards[0]).length;
  const wouldPlay = (move: Move): boolean =>
    move.type === "play" && (toBeat !== null || isWholeNumber(move.cards));
  const moves = phase === "play" && legalMoves.some(wouldPlay) ? legalMoves.filter(wouldPlay) : legalMoves;
  return moves[Math.floor(random() * moves.length)]!;
};
