import { newSecret } from "../platform/random.ts";
import { type KnownTable, persisted, stored } from "../storage/first-schema.ts";

const TABLES_LISTED = 50;

/** The most recently played first. */
export const knownTables = persisted("tables");

export function listTable(table: KnownTable): void {
  const others = knownTables.peek().filter(({ code }) => code !== table.code);
  knownTables.value = [table, ...others].slice(0, TABLES_LISTED);
}

/** Its token stays, so the invitation still leads back to the same seat. */
export function unlistTable(code: string): void {
  knownTables.value = knownTables.peek().filter((table) => table.code !== code);
}

export function keepToken(code: string, token: string): void {
  stored(`token/${code}`).write(token);
}

/** This browser's secret for a table, made on its first visit. Whoever shows it holds the seat. */
export function tokenFor(code: string): string {
  const token = stored(`token/${code}`).read() ?? newSecret();
  keepToken(code, token);
  return token;
}
