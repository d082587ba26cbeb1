import type { Card } from "../../rules/numbers.ts";
import { passedIn } from "../../rules/passes.ts";
import type { View } from "../../rules/view.ts";
import { CLUE_WEIGHTS } from "../network/belief.ts";
import { WEIGHTS } from "../network/clues.generated.ts";
import { unpack } from "../network/packing.ts";
import { Prospects } from "../network/prospects.ts";
import { sightOfView } from "../network/sight.ts";

let prospects: Prospects | undefined;

/** What the expert believes of the sets that I might play. It holds until the next call. */
export function prospectsOf(view: View): Prospects {
  if (!prospects) {
    prospects = new Prospects();
    prospects.load(unpack(WEIGHTS, new Float32Array(CLUE_WEIGHTS)));
  }
  prospects.infer(sightOfView(view));
  return prospects;
}

/** The chance that nobody can follow a set that I play in this round, which those bound by a pass sit out. */
export function chanceNow(view: View, cards: readonly Card[]): number {
  const seen = prospectsOf(view);
  const passed = passedIn(view);
  let chance = 1;
  for (let index = 0; index < seen.count; index++)
    if (!(passed & (1 << seen.opponents[index]!))) chance *= seen.stops(index, cards[0]!, cards.length);
  return chance;
}
