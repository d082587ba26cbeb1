import type { HandSummary } from "../state/summary.ts";

/** How a server can be reached. It is part of `GET api/server` and of `hello`, which is sent again when it changes. */
export interface Hosting {
  /** On the home network, the likeliest first. Empty through the tunnel, and where the operator named an address. */
  addresses: NetworkAddress[];
  tunnel: TunnelStatus;
  /** `POST api/tables` needs a `password`. Guests never do. */
  needsPassword: boolean;
}

export interface NetworkAddress {
  url: string;
  /** As the computer names it, such as "Wi-Fi" or "en0". */
  adapter: string;
}

export type TunnelStatus =
  /** `needless`: the operator has named a public address, so there will be no tunnel. */
  | { state: "needless" | "off" | "starting" }
  /** cloudflared is not installed. `install` is the command that gets it on the server's system, if there is one. */
  | { state: "missing"; install: string | null }
  | { state: "up"; url: string }
  /** With a `url` it is trying to come back there. Without, it has ended, and opening it again gives a new address. */
  | { state: "down"; url: string | null; cause: string };

export const CLOUDFLARED_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest";

/** `POST api/tunnel` answers `Result<{ tunnel: TunnelStatus }>` at once. Without `open` it only checks the key. */
export interface TunnelRequest {
  /** From the owner's link. It lasts until the server stops. */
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

/** The answer to `hands` with `{ after }`: the summaries that follow that hand's number, in order. */
export interface PageOfHands {
  hands: HandSummary[];
  more: boolean;
}
