import { JESTER } from "../../rules/cards.ts";
import { handSizes } from "../../rules/deal.ts";
import { rulesOfHand } from "../../rules/house-rules.ts";
import type { Card } from "../../rules/numbers.ts";
import { MIN_PLAYERS, type Rules } from "../../rules/options.ts";
import { mayRevolt } from "../../rules/revolution.ts";
import { isResting } from "./ending.ts";
import { runningGame } from "./games.ts";
import { lineup } from "./lineup.ts";
import type { PersonId, Shuffle, Table } from "./table.ts";

// In a break, people already hold the next hand's cards. So one Ready is enough, and it is said with the cards in view.

/** The next hand, as it would begin now. Players are indexes into `seats`. */
export interface NextDeal {
  seats: PersonId[];
  rules: Rules;
  deal: Card[][];
  /** Under chores, until the Greater Peon has dealt. */
  faceDown: boolean;
}

/** Null unless people are asked to look at one. */
export function nextDeal(table: Table): NextDeal | null {
  if (table.shuffle === null || isResting(table)) return null;
  const seats = lineup(table);
  if (seats.length < MIN_PLAYERS) return null;
  const rules = nextRules(table);
  const deal = shareOut(table.shuffle, seats, rules.highestRank);
  return { seats, rules, deal, faceDown: table.shuffle.faceDown };
}

export function nextBeginsGame(table: Table): boolean {
  return table.settings.scoring !== "none" && !runningGame(table);
}

export function nextRules(table: Table): Rules {
  return rulesOfHand(table.settings, table.hand === null || nextBeginsGame(table));
}

/**
 * A break has one shuffle, so nobody can trade in a hand that they dislike. When the people or the deck change, everyone
 * keeps as many of their cards as the new hand has room for, and the rest go to those who are short.
 */
export function shareOut(shuffle: Shuffle, seats: readonly PersonId[], highestRank: number): Card[][] {
  const sizes = handSizes(seats.length, highestRank);
  const hands: Card[][] = seats.map(() => []);
  const spare: Card[] = [];
  for (const [i, card] of shuffle.deck.entries()) {
    if (card > highestRank && card !== JESTER) continue;
    const player = seats.indexOf(shuffle.seats[i % shuffle.seats.length]!);
    (player >= 0 && hands[player]!.length < sizes[player]! ? hands[player]! : spare).push(card);
  }
  return hands.map((kept, player) =>
    [...kept, ...spare.splice(0, sizes[player]! - kept.length)].sort((a, b) => a - b),
  );
}

export function mayCallAhead({ seats, rules, deal, faceDown }: NextDeal, person: PersonId): boolean {
  const player = seats.indexOf(person);
  return !faceDown && deal[player]?.at(-2) === JESTER && mayRevolt(player, seats.length, rules);
}
