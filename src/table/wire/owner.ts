import type { PersonId } from "../state/table.ts";
import type { ServerInfo } from "./protocol.ts";

// What the page of whoever runs the server asks. Each is `POST api/owner/<name>`, with their key as a bearer token.

export const TABLES_SHOWN = 50;
export const MAX_BACKUP_MEGABYTES = 200;

/** The answer to `tables`. */
export interface Overview {
  server: ServerInfo;
  /** PostgreSQL has its own tools for this. */
  hasBackups: boolean;
  /** The most recently played first. */
  tables: TableOverview[];
}

export interface TableOverview {
  code: string;
  playedAt: number;
  /** The present or last hand, as the table numbers it, or 0 in the lobby. Null if the table is damaged. */
  hand: number | null;
  people: { id: PersonId; name: string; face: number; isHost: boolean; here: boolean }[];
  /** The devices that are asking for seats. */
  door: Asker[];
}

export interface Asker {
  claims: { id: number; person: PersonId }[];
  /** Who already sits at that device, and so could see the cards. */
  from: PersonId[];
}

/** `answer` decides requests for seats. */
export interface OwnersAnswer {
  code: string;
  claims: number[];
  approve: boolean;
}

/** `host` gives the host's seat to the browser with this token. */
export interface HostRequest {
  code: string;
  token: string;
}
