import { persisted, type Stored, stored } from "../platform/storage.ts";
import { newSecret } from "./random.ts";

/** A shared table at which this browser has sat. */
export interface KnownTable {
  code: string;
  playedAt: number;
  /** The present or last hand, or 0 in the lobby. */
  hand: number;
  /** The people there, without the bots. */
  names: string[];
}

const TABLES_LISTED = 50;

/** The most recently played first. */
export const knownTables = persisted<KnownTable[]>("tables", 1, [], Array.isArray);

export function listTable(table: KnownTable): void {
  const others = knownTables.peek().filter(({ code }) => code !== table.code);
  knownTables.value = [table, ...others].slice(0, TABLES_LISTED);
}

/** Its token stays, so the invitation still leads back to the same seat. */
export function unlistTable(code: string): void {
  knownTables.value = knownTables.peek().filter((table) => table.code !== code);
}

// A key of its own for each table, so that two tabs can never write over each other's seat.
function tokenStore(code: string): Stored<string> {
  return stored(`token/${code}`, 1);
}

export function keepToken(code: string, token: string): void {
  tokenStore(code).write(token);
}

/** This browser's secret for a table, made on its first visit. Whoever shows it holds the seat. */
export function tokenFor(code: string): string {
  const token = tokenStore(code).read() ?? newSecret();
  keepToken(code, token);
  return token;
}
