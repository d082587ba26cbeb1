import { type Hand, waitingFor } from "./hand.ts";
import { canBeat } from "./legality.ts";
import { type Move, passOf } from "./moves.ts";
import { applyMove } from "./play.ts";
import type { Random } from "./random.ts";
import { type View, viewOf } from "./view.ts";

/** Returns one of `view.legalMoves`, and keeps nothing between calls. */
export type Bot = (view: View, random: Random) => Move;

/** The player's move. The bot is asked only if there is a choice. */
export function chooseMove(hand: Hand, player: number, bot: Bot, random: Random): Move {
  if (hand.toBeat !== null && !canBeat(hand.counts[player]!, hand.toBeat.cards)) return passOf(player);
  const view = viewOf(hand, player);
  return view.legalMoves.length === 1 ? view.legalMoves[0]! : bot(view, random);
}

/**
 * Plays the hand to its end, in place, with a bot for each player, and returns the order of going out.
 * Every move, secret ones too, is added to `moves`. The bots are trusted to move legally.
 */
export function playOut(hand: Hand, bots: readonly Bot[], random: Random, moves?: Move[]): number[] {
  while (hand.phase !== "over") {
    const player = hand.phase === "tax" ? waitingFor(hand)[0]! : hand.turn;
    const move = chooseMove(hand, player, bots[player]!, random);
    moves?.push(move);
    applyMove(hand, move);
  }
  return hand.finished;
}
