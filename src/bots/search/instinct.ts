import { JESTER } from "../../rules/cards.ts";
import { type Hand, waitingFor } from "../../rules/hand.ts";
import { canBeat } from "../../rules/legality.ts";
import { type Move, passOf } from "../../rules/moves.ts";
import { applyMove } from "../../rules/play.ts";
import type { Bot } from "../../rules/playout.ts";
import { startOfRun } from "../endings/runs.ts";
import { Memory } from "../network/memory.ts";
import { indexOfBest } from "../network/policy.ts";
import { type Sight, sightOfHand, sightOfView } from "../network/sight.ts";
import { expertPolicy } from "../network/trained.ts";

function byInstinct(sight: Sight): Move {
  const { me, rules, held, cardCounts, memory, moves } = sight;
  const unseen = memory.unplayed.slice();
  for (let rank = 1; rank <= JESTER; rank++) unseen[rank]! -= held[rank]!;
  return (
    startOfRun({ me, rules, passed: memory.bound, held, unseen, cardCounts }, moves) ??
    moves[indexOfBest(expertPolicy(sight))]!
  );
}

/** The expert without search: a run if it has one, and otherwise its network's choice. */
export const instinct: Bot = (view) => byInstinct(sightOfView(view));

/** Makes the move, lets everyone play on by instinct until the mover is out. It changes the hand. */
export function playedOn(hand: Hand, first: Move): Hand {
  const memory = new Memory(hand.order.length, hand.rules, hand.history);
  for (let move = first; ; move = nextMove(hand, memory)) {
    memory.see(move);
    applyMove(hand, move);
    if (hand.finished.includes(first.player)) return hand;
  }
}

/** The mover's place once the hand is `playedOn`, from 1. */
export function placeAfter(hand: Hand, first: Move): number {
  return playedOn(hand, first).finished.indexOf(first.player) + 1;
}

function nextMove(hand: Hand, memory: Memory): Move {
  const player = waitingFor(hand)[0]!;
  if (hand.toBeat && !canBeat(hand.counts[player]!, hand.toBeat.cards, hand.rules)) return passOf(player);
  return byInstinct(sightOfHand(hand, player, memory));
}
