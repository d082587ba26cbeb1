import type { View } from "../../rules/view.ts";
import { CLUE_WEIGHTS } from "./belief.ts";
import { WEIGHTS } from "./clues.generated.ts";
import { unpack } from "./packing.ts";
import { Prospects } from "./prospects.ts";
import { sightOfView } from "./sight.ts";

export const trainedClues = (): Float32Array => unpack(WEIGHTS, new Float32Array(CLUE_WEIGHTS));

let prospects: Prospects | undefined;

/** What the expert believes of the unseen cards, and of the sets that I might play. It holds until the next call. */
export function prospectsOf(view: View): Prospects {
  if (!prospects) {
    prospects = new Prospects();
    prospects.load(trainedClues());
  }
  prospects.infer(sightOfView(view));
  return prospects;
}
