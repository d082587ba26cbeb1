import { dealCards } from "../rules/deal.ts";
import { STANDARD_RULES } from "../rules/options.ts";
import { seededRandom, shuffle } from "../rules/random.ts";
import type { Challenge } from "./challenge.ts";

const PLAYERS = 6;
const DAY_MS = 86_400_000;

/** The date on this device's calendar, such as "2026-12-29". */
export function dayOf(now: Date): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** The deal of a date, or null if there is no such date. Each run of six days gives every seat once. */
export function dailyDeal(day: string): Challenge | null {
  const midnight = /^[2-9]\d{3}-\d\d-\d\d$/.test(day) ? new Date(`${day}T00:00Z`) : null;
  // Some engines take 30 February for a day in March.
  if (!midnight?.toJSON()?.startsWith(day)) return null;
  const number = midnight.getTime() / DAY_MS;
  const seats = shuffle([...Array(PLAYERS).keys()], seededRandom(~Math.floor(number / PLAYERS)));
  return {
    deal: dealCards(PLAYERS, seededRandom(number)),
    rules: STANDARD_RULES,
    seat: seats[number % PLAYERS]!,
    level: "medium",
  };
}
