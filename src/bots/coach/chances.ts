import type { Card } from "../../rules/numbers.ts";
import { passedIn } from "../../rules/passes.ts";
import type { View } from "../../rules/view.ts";
import { prospectsOf } from "../network/trained-clues.ts";

/** The chance that nobody can follow a set that I play in this round, which those bound by a pass sit out. */
export function chanceNow(view: View, cards: readonly Card[]): number {
  const seen = prospectsOf(view);
  const passed = passedIn(view);
  let chance = 1;
  for (let index = 0; index < seen.count; index++)
    if (!(passed & (1 << seen.opponents[index]!))) chance *= seen.stops(index, cards[0]!, cards.length);
  return chance;
}
