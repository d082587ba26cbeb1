import type { LogLine } from "../../../rules/log.ts";
import type { DealtView } from "../../../table/wire/view.ts";

/** The lines of the log that one view has and an earlier one had not. */
export function linesSince(before: DealtView, after: DealtView): LogLine[] {
  const { number, log } = after.hand;
  return log.slice(before.hand.number === number ? before.hand.log.length : 0);
}
