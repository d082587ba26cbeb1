import type { Card } from "../../rules/cards.ts";

const COLOURS = [
  "#a8231a",
  "#62288a",
  "#1f4391",
  "#a02462",
  "#27365a",
  "#17628a",
  "#0e6b66",
  "#a0421a",
  "#805a08",
  "#3d6b22",
  "#515a62",
  "#6b4527",
  "#241a17",
];

/** A rank's colour, the same in both themes. It has a contrast of 4.5 or more with a card's paper. */
export function rankColour(rank: Card): string {
  return COLOURS[rank - 1]!;
}
