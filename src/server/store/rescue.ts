import { sql } from "kysely";
import { unlessDamaged } from "./faults.ts";
import { snapshotIn, tableRow, withoutSnapshot } from "./log.ts";
import type { Database, Schema } from "./schema.ts";

export interface Rows {
  table: Schema["tables"];
  entries: Schema["entries"][];
}

/** What damage has cost a table: some of its past, its latest moves, or everything. */
export type Loss = "past" | "latest" | "all";

interface Place {
  rowid: number;
  seq: number;
}

/** As much of a SQLite store's table as can be played: its snapshot, and its log as far as that runs on unbroken. */
export async function rescue(db: Database, code: string): Promise<{ rows: Rows; loss: Loss | null }> {
  const row = await tableRow(db, code);
  const table = row && snapshotIn(row) ? { ...row } : withoutSnapshot(code);
  const { readable, seqs } = await unlessDamaged(
    entriesOf(db, code).then((readable) => ({ readable, seqs: readable.map(({ seq }) => seq) })),
    () => oneByOne(db, table),
  );
  let reached = table.snapshot_seq;
  for (const { seq } of readable) if (seq === reached + 1) reached = seq;
  const rows = { table, entries: readable.filter(({ seq }) => seq <= reached) };

  if (reached === 0) return { rows, loss: "all" };
  if (!seqs || seqs.some((seq) => seq > reached)) return { rows, loss: "latest" };
  return { rows, loss: rows.entries.length < seqs.length ? "past" : null };
}

export async function entriesOf(db: Database, code: string): Promise<Rows["entries"]> {
  const rows = await db.selectFrom("entries").selectAll().where("code", "=", code).orderBy("seq").execute();
  // Drivers give their rows different prototypes.
  return rows.map((row) => ({ ...row }));
}

/** `seqs` are those of all the entries that there were, or null if even that is lost. */
async function oneByOne(
  db: Database,
  { code, snapshot_seq }: Rows["table"],
): Promise<{ readable: Rows["entries"]; seqs: number[] | null }> {
  const list = async (from: string, after: number): Promise<Place[] | undefined> => {
    const query = sql<Place>`select rowid, seq from ${sql.raw(from)} where code = ${code} and seq > ${after} order by seq`;
    return (await unlessDamaged(query.execute(db), () => null))?.rows;
  };
  // The index and the rows are on different pages, so either can list what the other has lost.
  const all = (await list("entries", 0)) ?? (await list("entries not indexed", 0));
  const readable: Rows["entries"] = [];
  for (const { rowid } of all ?? (await list("entries", snapshot_seq)) ?? []) {
    const query = db.selectFrom("entries").selectAll().where(sql`rowid`, "=", rowid);
    const row = await unlessDamaged(query.executeTakeFirst(), () => undefined);
    if (row) readable.push({ ...row });
  }
  return { readable, seqs: all?.map(({ seq }) => seq) ?? null };
}
