import type { Level } from "../../bots/levels.ts";
import type { Rank } from "../../rules/numbers.ts";

/** A table under the standard rules, at which the player starts as Greater Peon. */
export interface Court {
  /** The others, from the Greater Dalmuti down. */
  bots: readonly Level[];
  /** The court is won by finishing first in this many hands running. */
  reign: number;
  /** How many hands that takes the expert on average, as `bench/career.ts` measures it. */
  expertHands: number;
}

/** By the number that links and stored progress know each by, so a new one goes at the end. */
export const COURTS: readonly Court[] = [
  { bots: ["easy", "easy", "easy", "easy", "easy"], reign: 2, expertHands: 4.4 },
  { bots: ["medium", "medium", "easy", "easy", "easy"], reign: 2, expertHands: 7.1 },
  { bots: ["medium", "medium", "medium", "medium", "medium"], reign: 2, expertHands: 7.2 },
  { bots: ["expert", "expert", "medium", "medium", "medium"], reign: 2, expertHands: 14.4 },
  { bots: ["expert", "expert", "expert", "expert", "expert"], reign: 2, expertHands: 24.6 },
  { bots: ["easy", "gentle", "gentle", "gentle", "gentle"], reign: 1, expertHands: 2.1 },
];

/** The courts' numbers, from the easiest to the hardest. Any of them can be tried at any time. */
export const CAREER: readonly number[] = [5, 0, 1, 2, 3, 4];

export interface Climb {
  /** The hands played, up to the one that won the court. */
  hands: number;
  /** The hands that it took to finish first for the first time. */
  toThrone: number | null;
  /** How many of the last hands running were won. */
  streak: number;
  won: boolean;
}

/** How a player stands at a court, from their place in each hand there. */
export function climbIn({ reign }: Pick<Court, "reign">, places: readonly Rank[]): Climb {
  let hands = 0;
  let streak = 0;
  while (hands < places.length && streak < reign) streak = places[hands++] === 0 ? streak + 1 : 0;
  return { hands, toThrone: places.indexOf(0) + 1 || null, streak, won: streak === reign };
}
