import { climbOf, rankAtDeal } from "../../rules/revolution.ts";
import { type HandSummary, type Participant, ranksOf } from "../../table/state/summary.ts";
import type { PersonId } from "../../table/state/table.ts";

/** How one person fared in one hand. Ranks count from 1 at the top. */
export interface Result {
  hand: number;
  players: number;
  dealtAt: number;
  /** The rank that it earned, which is the place in going out but for the throne's fall. */
  place: number;
  /** In the order of going out. */
  wentOut: number;
  climb: number;
  calledRevolution: boolean;
}

/** Someone as their last hand has them, and how they fared in each. */
export interface Fortune extends Participant {
  results: Result[];
}

/** Everyone who has played: the last hand's players by their new rank, then those who stopped earlier. */
export function fortunesOf(hands: readonly HandSummary[]): Fortune[] {
  const fortunes = new Map<PersonId, Fortune>();
  for (const hand of hands.toReversed()) {
    const { number, players, revolution } = hand;
    const ranks = ranksOf(hand);
    for (const [place, player] of ranks.entries()) {
      const { id } = players[player]!;
      if (!fortunes.has(id)) fortunes.set(id, { ...players[player]!, results: [] });
      fortunes.get(id)!.results.unshift({
        hand: number,
        players: players.length,
        dealtAt: rankAtDeal(player) + 1,
        climb: climbOf(player, ranks),
        place: place + 1,
        wentOut: hand.finished.indexOf(player) + 1,
        calledRevolution: revolution?.player === player,
      });
    }
  }
  return [...fortunes.values()];
}

/** Splits results wherever a hand was missed. */
export function unbrokenRuns(results: readonly Result[]): Result[][] {
  const runs: Result[][] = [];
  for (const [index, result] of results.entries()) {
    if (results[index - 1]?.hand === result.hand - 1) runs.at(-1)!.push(result);
    else runs.push([result]);
  }
  return runs;
}

export function meanPlace({ results }: Fortune): number {
  return results.reduce((sum, { place }) => sum + place, 0) / results.length;
}
