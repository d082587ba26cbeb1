import type { Move } from "./moves.ts";
import type { Player, Rank } from "./numbers.ts";
import type { Rules } from "./options.ts";

export interface Revolution {
  player: Player;
  greater: boolean;
}

/** Whether a revolution called by this player reverses the ranking: they were dealt in as Greater Peon. */
export function isGreaterRevolution(caller: Player, players: number): boolean {
  return caller === players - 1;
}

/** Whether this player would be offered a revolution if dealt both Jesters. */
export function mayRevolt(player: Player, players: number, rules: Rules): boolean {
  return rules.taxes !== "none" || isGreaterRevolution(player, players);
}

/** The revolution among a hand's moves, if one was called. It always comes first. */
export function revolutionIn(
  moves: readonly (Move | { type: string })[],
  players: number,
): Revolution | null {
  const first = moves[0];
  if (first?.type !== "revolution") return null;
  const { player } = first as Move;
  return { player, greater: isGreaterRevolution(player, players) };
}

/** The direction of play: what to add to a player, modulo their number, to get the next. */
export function stepOfPlay(order: readonly Player[]): number {
  return isReversed(order) ? order.length - 1 : 1;
}

/** Whether a greater revolution has turned this order of players round. */
export function isReversed(order: readonly Player[]): boolean {
  return order[0] !== 0;
}

/** Players are numbered by their rank at the deal. */
export function rankAtDeal(player: Player): Rank {
  return player as number;
}

/** How many places a player rose, or below 0 fell. It counts from the deal, whatever revolution followed. */
export function climbOf(player: Player, ranksAfter: readonly Player[]): number {
  return rankAtDeal(player) - ranksAfter.indexOf(player);
}
