export const LEVELS = ["easy", "medium", "expert"] as const;
/** How strong a built-in bot is. */
export type Level = (typeof LEVELS)[number];
