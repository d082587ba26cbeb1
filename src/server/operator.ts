import { randomBytes } from "node:crypto";
import { execute } from "../table/decide/execute.ts";
import { humansAt, personById } from "../table/state/people.ts";
import { worldNow } from "./live/world.ts";
import { latestTables, type StoredTable, storedTable } from "./store/latest.ts";
import type { Log } from "./store/log.ts";

export type Listing = { code: string; playedAt: number } & (
  | { readable: true; hand: number; host: string | null; people: string[] }
  | { readable: false }
);

export async function listTables(log: Log): Promise<Listing[]> {
  const listings: Listing[] = [];
  for await (const found of latestTables(log)) listings.push(listing(found));
  return listings;
}

/** Null if the table is gone. */
export async function listingOf(log: Log, code: string): Promise<Listing | null> {
  const found = await storedTable(log, code);
  return found && listing(found);
}

function listing({ code, playedAt, table }: StoredTable): Listing {
  if (!table) return { code, playedAt, readable: false };
  return {
    code,
    playedAt,
    readable: true,
    hand: table.hand?.number ?? 0,
    host: personById(table, table.host)?.name ?? null,
    people: humansAt(table).map(({ name }) => name),
  };
}

export function noSuchTable(code: string): Error {
  return new Error(`There is no table with the code ${code}.`);
}

/** Writes a link to the host's seat into the table's log, where a running server finds it. Returns its secret. */
export async function issueHostLink(log: Log, code: string): Promise<string> {
  const secret = randomBytes(16).toString("hex");
  for (;;) {
    const table = await log.load(code);
    if (!table) throw noSuchTable(code);
    const outcome = execute(table, { type: "host-pass", pass: secret }, worldNow());
    if (!outcome.ok) throw new Error(outcome.message);
    if (await log.append(code, table.seq, outcome.entry!, null)) return secret;
  }
}
