import type { Table } from "../../table/state/table.ts";
import { unlessDamaged } from "./faults.ts";
import type { Log } from "./log.ts";

/** `table` is null if it can't be read. */
export interface StoredTable {
  code: string;
  playedAt: number;
  table: Table | null;
}

const playedAt = (log: Log, code: string): Promise<number> => unlessDamaged(log.playedAt(code), () => 0);

async function stored(log: Log, code: string, playedAt: number): Promise<StoredTable | null> {
  const table = await unlessDamaged(log.load(code, { onlyRead: true }), () => undefined);
  if (table === undefined) return { code, playedAt, table: null };
  return table && !table.deleted ? { code, playedAt, table } : null;
}

/** Null if the table is gone. */
export async function storedTable(log: Log, code: string): Promise<StoredTable | null> {
  return stored(log, code, await playedAt(log, code));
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
