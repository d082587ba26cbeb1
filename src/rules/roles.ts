import type { Player, Rank } from "./numbers.ts";
import type { Rules } from "./options.ts";

/** The title that goes with a rank. */
export type Role = "greater-dalmuti" | "lesser-dalmuti" | "merchant" | "lesser-peon" | "greater-peon";

/** The role of the player at `rank`, counted from 0 at the top. */
export function roleAt(rank: Rank, players: number): Role {
  if (rank === 0) return "greater-dalmuti";
  if (rank === players - 1) return "greater-peon";
  if (players >= 4 && rank === 1) return "lesser-dalmuti";
  if (players >= 4 && rank === players - 2) return "lesser-peon";
  return "merchant";
}

/** A Dalmuti, their own Peon, and how many cards they exchange. */
export interface TaxPair {
  readonly dalmuti: Player;
  readonly peon: Player;
  readonly size: number;
}

/** The pairs who exchange cards where there are taxes. With a tax of one card, the Lesser pair don't. */
export function taxPairs(players: number, { taxCards = 2 }: Pick<Rules, "taxCards"> = {}): TaxPair[] {
  const greater = { dalmuti: 0, peon: players - 1, size: taxCards };
  if (players < 4 || taxCards === 1) return [greater];
  return [greater, { dalmuti: 1, peon: players - 2, size: taxCards - 1 }];
}

/** The Merchants at the deal, from the highest down. */
export function merchantsOf(players: number): Player[] {
  return [...Array(players).keys()].filter((rank) => roleAt(rank, players) === "merchant");
}

/** The Merchants who take part in their exchange: none unless it is played, with taxes and two or more of them. */
export function exchangingMerchants(players: number, rules: Rules): Player[] {
  const merchants = rules.merchantExchange && rules.taxes !== "none" ? merchantsOf(players) : [];
  return merchants.length < 2 ? [] : merchants;
}
