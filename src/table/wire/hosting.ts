import type { HandRecord } from "../../records/record.ts";
import type { HandSummary } from "../state/summary.ts";

/** How a server can be reached. It is part of `GET api/server` and of `hello`, which is sent again when it changes. */
export interface Hosting {
  /** On the home network, the likeliest first. Empty through the tunnel, and where the operator named an address. */
  addresses: NetworkAddress[];
  /** Null once a device on the home network has got through, and wherever `addresses` is always empty. */
  firewall: Firewall | null;
  tunnel: TunnelStatus;
  /** `POST api/tables` needs a `password`. Guests never do. */
  needsPassword: boolean;
}

export interface NetworkAddress {
  url: string;
  /** As the computer names it, such as "Wi-Fi" or "en0". */
  adapter: string;
}

/** What a host needs to know to let phones through. */
export interface Firewall {
  system: "windows" | "mac" | "linux";
  /** As that system's firewall lists the server. */
  program: string;
}

export type TunnelStatus =
  /** `needless`: the operator has named a public address, so there will be no tunnel. */
  | { state: "needless" | "off" }
  /** cloudflared is not installed. The tunnel opens once it is. `installer` is its download for the server's system. */
  | { state: "missing"; installer: string }
  /** `replacing`: an earlier tunnel died, so the link that far guests were sent leads nowhere. */
  | { state: "starting"; replacing: boolean }
  | { state: "up"; url: string; replacing: boolean }
  /** With a `url` it is trying to come back there. Without, it has given up, and opening it again gives a new address. */
  | { state: "down"; url: string | null; cause: string };

/** `POST api/tunnel` answers `Result<{ tunnel: TunnelStatus }>` at once. Without `open` it only checks the key. */
export interface TunnelRequest {
  /** From the owner's link. */
  key: string;
  open?: boolean;
}

/** The page that the server opens, and prints, for the person who started it. */
export function ownerLink(serverUrl: string, key: string): string {
  return `${serverUrl}/#/owner/${key}`;
}

export const MAX_GLANCES = 50;

/** `POST api/glance` answers `Result<{ tables: Glances }>`. Nobody at those tables sees it. */
export interface GlanceRequest {
  tables: { code: string; token: string }[];
}

export interface Glance {
  /** The present or last hand, or 0 in the lobby. */
  hand: number;
  /** The token still holds a seat. */
  seated: boolean;
  /** A hand is waiting for someone on that device. */
  yourTurn: boolean;
}

/** By code. Null if the table is gone; left out if the server can't say. */
export type Glances = Record<string, Glance | null>;

export const HANDS_A_PAGE = 100;
export const RECORDS_A_PAGE = 25;

/** The answer to `records` with `{ after }`: the records that follow that hand's number, in order. */
export interface PageOfRecords {
  records: NumberedRecord[];
  more: boolean;
}

export interface NumberedRecord {
  number: number;
  record: HandRecord;
}

/** The answer to `hands` with `{ after }`: the summaries that follow that hand's number, in order. */
export interface PageOfHands {
  hands: HandSummary[];
  more: boolean;
}
