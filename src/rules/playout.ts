import type { Counts } from "./cards.ts";
import { type Hand, waitingFor } from "./hand.ts";
import { canBeat } from "./legality.ts";
import { type Move, passOf } from "./moves.ts";
import type { Card, Player } from "./numbers.ts";
import type { Rules } from "./options.ts";
import { applyMove, takeTurn } from "./play.ts";
import type { Random } from "./random.ts";
import { type View, viewOf } from "./view.ts";

/** Returns one of `view.legalMoves`, and keeps nothing between calls. */
export type Bot = (view: View, random: Random) => Move;

/** A way to play or pass that needs only the player's own cards, the set to beat and the rules. */
export type Reflex = (
  player: Player,
  counts: Readonly<Counts>,
  toBeat: readonly Card[] | undefined,
  rules: Rules,
) => Move;

const REFLEX = Symbol("reflex");

/** Declares that `reflex` makes all of the bot's plays and passes. That spares play-outs their main cost: views. */
export function withReflex<B extends Bot>(bot: B, reflex: Reflex): B {
  return Object.assign(bot, { [REFLEX]: reflex });
}

function reflexOf(bot: Bot): Reflex | undefined {
  return (bot as { [REFLEX]?: Reflex })[REFLEX];
}

/** The player's move. The bot is asked only if there is a choice. */
export function chooseMove(hand: Hand, player: Player, bot: Bot, random: Random): Move {
  const counts = hand.counts[player]!;
  const toBeat = hand.toBeat?.cards;
  const reflex = reflexOf(bot);
  if (reflex && hand.phase === "play") return reflex(player, counts, toBeat, hand.rules);
  if (toBeat && !canBeat(counts, toBeat, hand.rules)) return passOf(player);
  const view = viewOf(hand, player);
  return view.legalMoves.length === 1 ? view.legalMoves[0]! : bot(view, random);
}

/**
 * Plays the hand to its end, in place, with a bot for each player, and returns the order of going out.
 * Every move, secret ones too, is added to `moves`. The bots are trusted to move legally.
 */
export function playOut(hand: Hand, bots: readonly Bot[], random: Random, moves?: Move[]): Player[] {
  while (hand.phase === "revolution" || hand.phase === "tax") {
    const player = waitingFor(hand)[0]!;
    const move = chooseMove(hand, player, bots[player]!, random);
    moves?.push(move);
    applyMove(hand, move);
  }
  playRounds(hand, bots, random, moves);
  return hand.finished;
}

/** Apart from the opening, so that the engine spends its inlining on the moves that fill a hand. */
function playRounds(hand: Hand, bots: readonly Bot[], random: Random, moves?: Move[]): void {
  while (hand.phase === "play") {
    const { turn, counts, toBeat, rules } = hand;
    const bot = bots[turn]!;
    const move =
      reflexOf(bot)?.(turn, counts[turn]!, toBeat?.cards, rules) ?? chooseMove(hand, turn, bot, random);
    moves?.push(move);
    takeTurn(hand, move);
  }
}
