import type { Card } from "../../rules/numbers.ts";

const COLOURS = [
  "#ad2318",
  "#5d2a8c",
  "#1e3f94",
  "#a81f62",
  "#0b6763",
  "#1a6aa0",
  "#80506f",
  "#ad4a19",
  "#8c6408",
  "#43742a",
  "#535d66",
  "#6f4a2c",
  "#261b1d",
];

/** A rank's colour, the same in both themes. It has a contrast of 4.5 or more with a card's paper. */
export function rankColour(rank: Card): string {
  return COLOURS[rank - 1]!;
}
