import type { HandRecord } from "../../records/record.ts";
import type { Settings } from "../state/settings.ts";
import type { Command } from "./commands.ts";
import type { Hosting, PageOfHands, PageOfRecords } from "./hosting.ts";
import type { Refusal, Reply } from "./refusals.ts";
import type { Outside, Update } from "./view.ts";

/** Raised when an open page could no longer understand the server, so that it reloads. */
export const PROTOCOL_VERSION = 2;

export type Result<T> = ({ ok: true } & T) | ({ ok: false } & Refusal);

/** `GET api/server` */
export interface ServerInfo extends Hosting {
  protocol: number;
  /** Where other devices can reach the server: the operator's public address, else one on the home network. */
  publicUrl: string | null;
  /** The operator named that address, so it is to be used even where the page's own would do. */
  publicUrlIsSet: boolean;
}

/** `POST api/tables` seats its sender as host, and answers `Result<{ code: string }>`. */
export interface NewTable {
  name: string;
  token: string;
  /** Where the server has one for making tables. */
  password?: string;
  /** What `configure` takes, for a table that opens with other settings than the usual ones. */
  settings?: Partial<Settings>;
}

/**
 * A socket's `auth`, over WebSocket or long-polling. The token is the browser's secret for this table.
 * A refused socket gets a `connect_error` whose `data` is a `Refusal`.
 */
export interface Handshake {
  code: string;
  token?: string;
  /** A shared screen. Its token gets it past a lock, but it holds none of that token's seats. */
  screen?: boolean;
}

export interface ServerMessages {
  /** The first message on every connection, and again whenever it changes. */
  hello(info: ServerInfo): void;
  update(update: Update): void;
  /** In place of updates, while this device is kept out. */
  outside(outside: Outside): void;
  /** The table has been deleted. */
  gone(): void;
  /** Whoever runs the server has stopped it. The table is kept, and is there again once they start it. */
  stopped(): void;
}

export interface BrowserMessages {
  /** `id` is random, and the same each time that the command is sent again. The reply follows the commit. */
  command(message: { id: string; command: Command }, reply: (reply: Reply) => void): void;
  hands(page: { after: number }, reply: (result: Result<PageOfHands>) => void): void;
  /** The record is null unless that hand is over. */
  record(number: number, reply: (result: Result<{ record: HandRecord | null }>) => void): void;
  records(page: { after: number }, reply: (result: Result<PageOfRecords>) => void): void;
  /** Lets a quiet page tell whether traffic still flows. */
  heartbeat(reply: () => void): void;
}
