import { randomBytes } from "node:crypto";
import { execute } from "../table/decide/execute.ts";
import { personById } from "../table/state/people.ts";
import { worldNow } from "./live/world.ts";
import { type Log, UnreadableTable } from "./store/log.ts";

export type Listing = { code: string; playedAt: number } & (
  | { readable: true; hand: number; host: string | null; people: string[] }
  | { readable: false }
);

export async function listTables(log: Log): Promise<Listing[]> {
  const listings: Listing[] = [];
  for (const row of await log.list()) {
    try {
      const table = await log.load(row.code);
      if (!table || table.deleted) continue;
      listings.push({
        ...row,
        readable: true,
        hand: table.hand?.number ?? 0,
        host: personById(table, table.host)?.name ?? null,
        people: table.people.filter(({ bot, status }) => !bot && status !== "left").map(({ name }) => name),
      });
    } catch (error) {
      if (!(error instanceof UnreadableTable)) throw error;
      listings.push({ ...row, readable: false });
    }
  }
  return listings;
}

/** Writes a link to the host's seat into the table's log, where a running server finds it. Returns its secret. */
export async function issueHostLink(log: Log, code: string): Promise<string> {
  const secret = randomBytes(16).toString("hex");
  for (;;) {
    const table = await log.load(code);
    if (!table) throw new Error(`There is no table with the code ${code}.`);
    const outcome = execute(table, { type: "host-pass", pass: secret }, worldNow());
    if (!outcome.ok) throw new Error(outcome.message);
    if (await log.append(code, table.seq, outcome.entry!, null)) return secret;
  }
}
