import { randomBytes } from "node:crypto";
import { execute } from "../table/decide/execute.ts";
import { humansAt, personById } from "../table/state/people.ts";
import { worldNow } from "./live/world.ts";
import { unlessDamaged } from "./store/faults.ts";
import type { Log } from "./store/log.ts";

export type Listing = { code: string; playedAt: number } & (
  | { readable: true; hand: number; host: string | null; people: string[] }
  | { readable: false }
);

/** The most recently played first. */
export async function listTables(log: Log): Promise<Listing[]> {
  const listings: Listing[] = [];
  for (const code of await log.codes()) {
    const listing = await listingOf(log, code);
    if (listing) listings.push(listing);
  }
  return listings.sort((a, b) => b.playedAt - a.playedAt);
}

/** Null if the table is gone. */
export async function listingOf(log: Log, code: string): Promise<Listing | null> {
  const playedAt = await unlessDamaged(log.playedAt(code), () => 0);
  const table = await unlessDamaged(log.load(code, { onlyRead: true }), () => undefined);
  if (table === undefined) return { code, playedAt, readable: false };
  if (!table || table.deleted) return null;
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
