import { randomBytes } from "node:crypto";
import { execute } from "../table/decide/execute.ts";
import { humansAt, personById } from "../table/state/people.ts";
import type { Table } from "../table/state/table.ts";
import { worldNow } from "./live/world.ts";
import { unlessDamaged } from "./store/faults.ts";
import type { Log } from "./store/log.ts";

export type Listing = { code: string; playedAt: number } & (
  | { readable: true; hand: number; host: string | null; people: string[] }
  | { readable: false }
);

/** `table` is null if it can't be read. */
interface StoredTable {
  code: string;
  playedAt: number;
  table: Table | null;
}

const playedAt = (log: Log, code: string): Promise<number> => unlessDamaged(log.playedAt(code), () => 0);

/** Null if the table is gone. */
async function stored(log: Log, code: string, playedAt: number): Promise<StoredTable | null> {
  const table = await unlessDamaged(log.load(code, { onlyRead: true }), () => undefined);
  if (table === undefined) return { code, playedAt, table: null };
  return table && !table.deleted ? { code, playedAt, table } : null;
}

/** The most recently played first. Each is loaded only when it is asked for. */
export async function* latestTables(log: Log): AsyncGenerator<StoredTable> {
  const times: [string, number][] = [];
  for (const code of await log.codes()) times.push([code, await playedAt(log, code)]);
  for (const [code, time] of times.sort((a, b) => b[1] - a[1])) {
    const found = await stored(log, code, time);
    if (found) yield found;
  }
}

export async function listTables(log: Log): Promise<Listing[]> {
  const listings: Listing[] = [];
  for await (const found of latestTables(log)) listings.push(listing(found));
  return listings;
}

/** Null if the table is gone. */
export async function listingOf(log: Log, code: string): Promise<Listing | null> {
  const found = await stored(log, code, await playedAt(log, code));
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
