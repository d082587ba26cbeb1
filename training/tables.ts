import { dealCards } from "../src/rules/deal.ts";
import type { Hand } from "../src/rules/hand.ts";
import type { Taxes } from "../src/rules/options.ts";
import { startHand } from "../src/rules/play.ts";
import type { Random } from "../src/rules/random.ts";

// Every size and option is practised, and the usual ones most.
const PLAYERS = [2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 7, 7, 8, 8, 9, 10, 11, 12];
const TAXES: Taxes[] = ["none", "peon-first", ...Array<Taxes>(8).fill("simultaneous")];
const HIGHEST_RANKS = [10, 11, ...Array<number>(14).fill(12)];

export function practiceHand(random: Random): Hand {
  const pick = <T>(choices: T[]): T => choices[Math.floor(random() * choices.length)]!;
  const highestRank = pick(HIGHEST_RANKS);
  return startHand(dealCards(pick(PLAYERS), random, highestRank), { taxes: pick(TAXES), highestRank });
}
