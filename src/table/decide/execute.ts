import type { Entry } from "../fold/events.ts";
import { applyEntry } from "../fold/fold.ts";
import { isBetweenHands } from "../state/prompt.ts";
import { type FinishedHand, finishedHand } from "../state/summary.ts";
import type { Table, World } from "../state/table.ts";
import type { Input } from "../wire/commands.ts";
import type { Result } from "../wire/protocol.ts";
import { refusal } from "../wire/refusals.ts";
import type { Decision } from "./decision.ts";
import { decideDevice } from "./device.ts";
import { withForcedPasses } from "./forced-passes.ts";
import { decideOperator } from "./operator.ts";
import { comingsAndGoings } from "./presence.ts";
import { issueSeatLink } from "./seat-moves.ts";
import { decideSetUp } from "./set-up.ts";
import { decideTick } from "./tick.ts";

/** `entry` is null if nothing changed. Otherwise it is the log's entry number `table.seq`. */
export type Outcome = Result<{ entry: Entry | null; finished: FinishedHand | null }>;

/**
 * Checks an input and applies what it leads to, in place. A refusal changes nothing.
 * Store the entry before showing anyone the table; if that fails, drop this copy and fold the log again.
 */
export function execute(table: Table, input: Input, world: World): Outcome {
  const decision = table.deleted ? refusal("no-such-table") : decide(table, input, world);
  if (!Array.isArray(decision)) return { ok: false, ...decision };
  if (decision.length === 0) return { ok: true, entry: null, finished: null };

  const entry: Entry = { at: world.now, events: withForcedPasses(table, decision) };
  if (input.type === "command") entry.command = input.id;
  const wasPlaying = !isBetweenHands(table);
  applyEntry(table, entry);
  return {
    ok: true,
    entry,
    finished: wasPlaying && isBetweenHands(table) ? finishedHand(table) : null,
  };
}

function decide(table: Table, input: Input, world: World): Decision {
  switch (input.type) {
    case "command":
      return Object.values(table.recent).some((ids) => ids.includes(input.id))
        ? []
        : decideDevice(table, input.key, input.command, world);
    case "presence":
      return comingsAndGoings(table, input.keys, input.afterDowntime === true, world.now);
    case "tick":
      return decideTick(table, input.moves, world);
    case "set-up":
      return decideSetUp(table, input.key, input.setUp);
    case "restart-clocks":
      return [{ type: "clocks-restarted" }];
    case "operator":
      return decideOperator(table, input.word, world.now);
    case "host-pass":
      return table.host === null
        ? refusal("no-such-person")
        : issueSeatLink(table.host, input.pass, world, true);
  }
}
