import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { sightOfView } from "../network/sight.ts";
import { expertPolicy } from "../network/trained.ts";
import { type Reason, reasonFor } from "./reasons.ts";

export interface Advice {
  move: Move;
  reason: Reason;
}

/** Every legal move, the expert's choice first. */
export function hint(view: View): Advice[] {
  const scores = expertPolicy(sightOfView(view));
  return [...view.legalMoves.keys()]
    .sort((a, b) => scores[b]! - scores[a]!)
    .map((index) => ({ move: view.legalMoves[index]!, reason: reasonFor(view, view.legalMoves[index]!) }));
}
