export const LEVELS = ["easy", "medium", "expert"] as const;
/** How strong a built-in bot is. */
export type Level = (typeof LEVELS)[number];

/** The level that someone typed, in any case. */
export function levelNamed(name: string): Level | undefined {
  return LEVELS.find((level) => level === name.trim().toLowerCase());
}
