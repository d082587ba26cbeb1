import type { TableEvent } from "../fold/events.ts";
import type { Refusal } from "../wire/refusals.ts";

/** What an input leads to. No events means that there was nothing to do. */
export type Decision = TableEvent[] | Refusal;
