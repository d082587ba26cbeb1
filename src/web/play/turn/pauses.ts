import { isSetFresh } from "../../../rules/forced.ts";
import type { DealtView } from "../../../table/wire/view.ts";

/** Among people, every queued or forced pass waits this long, so the others can't tell which it was. */
const PASS_MS = 300;
/** Alone there is nobody to hide from. A pause is only for seeing what is new, so a pass joins a run of passes at once. */
const SEEN_MS = { draw: 1400, deal: 300, set: 350 };

/** How long the page waits before it answers for someone. */
export function pauseBefore({ stage, hand }: DealtView, alone: boolean): number {
  if (stage === "ready") return hand.draw ? SEEN_MS.draw : SEEN_MS.deal;
  if (!alone) return PASS_MS;
  return isSetFresh({ ...hand, history: hand.log }) ? SEEN_MS.set : 0;
}
