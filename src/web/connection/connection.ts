import type { ReadonlySignal } from "@preact/signals";
import type { HandRecord } from "../../records/record.ts";
import type { HandSummary } from "../../table/state/summary.ts";
import type { Command } from "../../table/wire/commands.ts";
import type { NumberedRecord } from "../../table/wire/hosting.ts";
import type { Reply } from "../../table/wire/refusals.ts";
import type { DealtView, TableView } from "../../table/wire/view.ts";

/** A table as the screens know it, whether it runs on a server or in this page. */
export interface Connection<View = TableView> {
  readonly view: ReadonlySignal<View>;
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
  /** Those of every finished hand, oldest first. */
  records(): Promise<NumberedRecord[]>;
  /** For a game in the page, which keeps the hand under way out of the player's record. */
  noteHint?: (() => void) | undefined;
  close(): void;
}

/** As it is made, with no view until the first arrives. A page waits for that, and its parts need not. */
export type NewConnection = Connection<TableView | null>;

export type GameConnection = Connection<DealtView>;

export function hasView<Made extends NewConnection>(connection: Made): connection is Made & Connection {
  return connection.view.value !== null;
}

export function hasHand<Made extends NewConnection>(connection: Made): connection is Made & GameConnection {
  return Boolean(connection.view.value?.hand);
}
