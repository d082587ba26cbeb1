import { Belief, roleClue } from "../src/bots/network/belief.ts";
import { CLUES, Memory, RANKS } from "../src/bots/network/memory.ts";
import { type Sight, sightOfHand } from "../src/bots/network/sight.ts";
import { JESTER } from "../src/rules/cards.ts";
import { type Hand, waitingFor } from "../src/rules/hand.ts";
import { applyMove } from "../src/rules/play.ts";
import { type Bot, chooseMove } from "../src/rules/playout.ts";
import type { Random } from "../src/rules/random.ts";
import { practiceHand } from "./tables.ts";

/** Neighbouring positions are alike, so only this share of them is learned from. */
const SHARE = 0.05;
const RATE = 0.12;

/** Learns what each clue says of a player's cards, by maximum likelihood on hands that `players` play. */
export function learnClues(players: readonly Bot[], hands: number, random: Random): Float32Array {
  const weights = new Float32Array(CLUES * RANKS);
  const squares = new Float32Array(CLUES * RANKS).fill(4);
  const belief = new Belief(weights);

  function learn(hand: Hand, sight: Sight): void {
    belief.infer(sight);
    for (let index = 0; index < belief.count; index++) {
      const player = belief.opponents[index]!;
      const clues = [roleClue(sight, player), ...sight.memory.clues[player]!].filter((clue) => clue >= 0);
      for (let rank = 1; rank <= JESTER; rank++) {
        const slope = hand.counts[player]![rank]! - belief.expected(index, rank);
        for (const clue of clues) {
          const at = clue * RANKS + rank;
          squares[at]! += slope * slope;
          weights[at]! += (RATE * slope) / Math.sqrt(squares[at]!);
        }
      }
    }
  }

  for (let played = 0; played < hands; played++) {
    const hand = practiceHand(random);
    const memory = new Memory(hand.order.length, hand.rules.highestRank);
    const bots = hand.order.map(() => players[Math.floor(random() * players.length)]!);
    while (hand.phase !== "over") {
      const player = waitingFor(hand)[0]!;
      if (hand.phase === "play" && random() < SHARE) learn(hand, sightOfHand(hand, player, memory));
      const move = chooseMove(hand, player, bots[player]!, random);
      memory.see(move);
      applyMove(hand, move);
    }
  }
  return weights;
}
