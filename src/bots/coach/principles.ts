/** In the guide's order: leads, follows, then what holds anywhere. Progress stores these ids. */
export const PRINCIPLES = [
  "worstFirst",
  "winItBack",
  "slipIn",
  "keepBest",
  "splitToWin",
  "saveJester",
  "runHome",
  "giveLoners",
] as const;

export type Principle = (typeof PRINCIPLES)[number];
