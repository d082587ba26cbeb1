import { type Counts, deckCounts, JESTER } from "./cards.ts";
import type { Hand } from "./hand.ts";
import { canBeat } from "./legality.ts";
import type { LogLine } from "./log.ts";
import { type Move, passOf } from "./moves.ts";
import type { Card, Player } from "./numbers.ts";
import type { Rules } from "./options.ts";
import { applyMove } from "./play.ts";
import { revolutionIn } from "./revolution.ts";

/** What everyone at the table has seen. It holds nobody's cards, and nothing of the taxes. */
export interface PublicFacts {
  rules: Rules;
  cardCounts: readonly number[];
  history: readonly (Move | LogLine)[];
}

/** The deck, less all that has been played. */
export function unplayedCards(highestRank: number, history: PublicFacts["history"]): Counts {
  const unplayed = deckCounts(highestRank);
  for (const move of history) {
    if (move.type === "play") for (let i = 0; i < move.cards.length; i++) unplayed[move.cards[i]!]!--;
  }
  return unplayed;
}

/** Whether no cards that the player might hold, for all that an onlooker knows, would beat this set. */
export function mustPassInPublic(facts: PublicFacts, player: Player, toBeat: readonly Card[]): boolean {
  const { rules, cardCounts, history } = facts;
  const held = cardCounts[player]!;
  if (held < toBeat.length) return true;
  const possible = unplayedCards(rules.highestRank, history);
  // Whoever calls a revolution shows both Jesters, and keeps them.
  const caller = revolutionIn(history, cardCounts.length)?.player;
  if (caller === player && possible[JESTER] === held) possible.fill(0, 1, JESTER);
  if (caller !== player && caller !== undefined) possible[JESTER] = 0;
  return !canBeat(possible, toBeat, rules);
}

/** Makes the passes that public facts force from here on, in place, and gives them. */
export function passInPublic(hand: Hand): Move[] {
  const passes: Move[] = [];
  while (hand.toBeat !== null && mustPassInPublic(hand, hand.turn, hand.toBeat.cards)) {
    passes.push(passOf(hand.turn));
    applyMove(hand, passes.at(-1)!);
  }
  return passes;
}

/** Whether nothing has followed the last set but passes that public facts force, which a table makes along with it. */
export function isSetFresh(facts: PublicFacts): boolean {
  const { history } = facts;
  const set = history.findLast((line) => line.type === "play");
  if (!set) return false;
  return history
    .slice(history.lastIndexOf(set))
    .every((line) => line.type !== "pass" || mustPassInPublic(facts, line.player, set.cards));
}
