import type { Rules } from "../../rules/options.ts";
import { type Role, roleAt } from "../../rules/roles.ts";

const TITLES: Record<Role, string> = {
  "greater-dalmuti": "Greater Dalmuti",
  "lesser-dalmuti": "Lesser Dalmuti",
  merchant: "Merchant",
  "lesser-peon": "Lesser Peon",
  "greater-peon": "Greater Peon",
};

export function titleAt(rank: number, players: number): string {
  return TITLES[roleAt(rank, players)];
}

/** "1st" for place 0. */
export function ordinal(place: number): string {
  return `${place + 1}${["st", "nd", "rd"][place] ?? "th"}`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The rules that differ from the standard game. */
export function houseRulesIn({ taxes, highestRank }: Partial<Rules>): string[] {
  return [
    taxes === "peon-first" && "Peons pay first",
    taxes === "none" && "no taxes",
    highestRank === 11 && "a deck without the 12s",
    highestRank === 10 && "a deck without the 11s and 12s",
  ].filter((rule) => rule !== false);
}
