import type { Stage } from "./prompt.ts";
import type { PersonId } from "./table.ts";

/** Choosing cards takes longer than saying Ready. */
const PATIENCE_MS = { tap: 45_000, choice: 90_000 };

/** A wait for people who are connected, as one device has it. */
export interface Wait {
  stage: Stage;
  slow: readonly PersonId[];
  /** Those on the device. */
  here: readonly PersonId[];
  host: PersonId | null;
}

/**
 * How long before this device, having answered, may have bots play for those who have not. Only the host may do that to
 * several people, who are more likely talking than asleep.
 */
export function patienceFor({ stage, slow, here, host }: Wait): number | null {
  if (slow.length === 0 || slow.some((id) => here.includes(id))) return null;
  if (slow.length > 1 && !here.includes(host!)) return null;
  return PATIENCE_MS[stage === "play" || stage === "tax" ? "choice" : "tap"];
}
