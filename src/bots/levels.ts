/** From the weakest up. Store a level by its name, never by its place here. */
export const LEVELS = ["gentle", "easy", "medium", "expert"] as const;
/** How strong a built-in bot is. */
export type Level = (typeof LEVELS)[number];

/** Bots that fill a table of several people are there to make up the numbers, not to win. */
export const FAMILY_LEVEL: Level = "gentle";

/** The level that someone typed, in any case. */
export function levelNamed(name: string): Level | undefined {
  return LEVELS.find((level) => level === name.trim().toLowerCase());
}
