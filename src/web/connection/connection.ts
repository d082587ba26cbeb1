import type { ReadonlySignal } from "@preact/signals";
import type { HandRecord } from "../../records/record.ts";
import type { HandSummary } from "../../table/state/summary.ts";
import type { Command } from "../../table/wire/commands.ts";
import type { Reply } from "../../table/wire/refusals.ts";
import type { TableView } from "../../table/wire/view.ts";

/** A table as the screens know it, whether it runs on a server or in this page. */
export interface Connection {
  /** Null until the first view arrives. */
  readonly view: ReadonlySignal<TableView | null>;
  /** False while the view may be out of date. */
  readonly online: ReadonlySignal<boolean>;
  /** For a table in the page: true while it waits for bots whose code could not be fetched. */
  readonly botsMissing?: ReadonlySignal<boolean>;
  /** Never rejects: a failure is a refusal. Sent again with the same `id`, a command is done once. */
  send(command: Command, id?: string): Promise<Reply>;
  /** Every finished hand, oldest first. */
  hands(): Promise<HandSummary[]>;
  /** Null unless that hand is over. */
  record(number: number): Promise<HandRecord | null>;
  close(): void;
}
