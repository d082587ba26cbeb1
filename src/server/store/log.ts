import { sql } from "kysely";
import type { HandRecord } from "../../records/record.ts";
import type { Entry } from "../../table/fold/events.ts";
import { applyEntry } from "../../table/fold/fold.ts";
import type { FinishedHand, HandSummary } from "../../table/state/summary.ts";
import { newTable, SNAPSHOT_VERSION, type Table } from "../../table/state/table.ts";
import { Committer } from "./committer.ts";
import type { Database, Schema } from "./schema.ts";

/** The store answered, but what it holds for this table makes no sense. */
export class UnreadableTable extends Error {}

/** When the table in the outer query last changed. */
const LAST_PLAYED = sql<number>`(select at from entries where code = tables.code order by seq desc limit 1)`;

/** Every table's log. */
export class Log {
  readonly #db: Database;
  readonly #committer: Committer;

  constructor(db: Database) {
    this.#db = db;
    this.#committer = new Committer(db);
  }

  /** False if the code is taken. */
  create(code: string, first: Entry): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      const created = await db
        .insertInto("tables")
        .values({ code, snapshot: null, snapshot_seq: 0, snapshot_version: SNAPSHOT_VERSION })
        .onConflict((conflict) => conflict.doNothing())
        .returning("code")
        .executeTakeFirst();
      if (created)
        await db
          .insertInto("entries")
          .values(rowOf(code, 1, first, null))
          .execute();
      return created !== undefined;
    });
  }

  /** False if that place in the log is taken. */
  append(code: string, seq: number, entry: Entry, finished: FinishedHand | null): Promise<boolean> {
    return this.#committer.commit(rowOf(code, seq, entry, finished));
  }

  async has(code: string): Promise<boolean> {
    return (await this.#db.selectFrom("tables").select("code").where("code", "=", code).execute()).length > 0;
  }

  /** Null if there is no such table. */
  async load(code: string): Promise<Table | null> {
    const row = await this.#db.selectFrom("tables").selectAll().where("code", "=", code).executeTakeFirst();
    if (!row) return null;
    const table = snapshotIn(row) ?? newTable();
    await this.catchUp(code, table);
    return table;
  }

  /** Applies the entries that the table lacks. If this throws, the table is spoiled. */
  async catchUp(code: string, table: Table): Promise<void> {
    const rows = await this.#db
      .selectFrom("entries")
      .select(["seq", "entry"])
      .where("code", "=", code)
      .where("seq", ">", table.seq)
      .orderBy("seq")
      .execute();
    for (const { seq, entry } of rows) {
      try {
        if (seq !== table.seq + 1) throw new Error("The entry before it is missing.");
        applyEntry(table, JSON.parse(entry));
      } catch (cause) {
        throw new UnreadableTable(`Entry ${seq} of table ${code} cannot be read.`, { cause });
      }
    }
  }

  /** Only of a table whose every entry is committed. The copy is taken at once. */
  async snapshot(code: string, table: Table): Promise<void> {
    await this.#db
      .updateTable("tables")
      .set({ snapshot: JSON.stringify(table), snapshot_seq: table.seq, snapshot_version: SNAPSHOT_VERSION })
      .where("code", "=", code)
      .where("snapshot_seq", "<", table.seq)
      .execute();
  }

  async hands(code: string): Promise<HandSummary[]> {
    const rows = await this.#db
      .selectFrom("entries")
      .select("summary")
      .where("code", "=", code)
      .where("hand", "is not", null)
      .orderBy("hand")
      .execute();
    return rows.map(({ summary }) => JSON.parse(summary!));
  }

  async record(code: string, number: number): Promise<HandRecord | null> {
    const row = await this.#db
      .selectFrom("entries")
      .select("record")
      .where("code", "=", code)
      .where("hand", "=", number)
      .executeTakeFirst();
    return row ? JSON.parse(row.record!) : null;
  }

  /** The most recently played first. */
  list(): Promise<{ code: string; playedAt: number }[]> {
    return this.#db
      .selectFrom("tables")
      .select(["code", LAST_PLAYED.as("playedAt")])
      .orderBy("playedAt", "desc")
      .execute();
  }

  /** The codes of tables that nobody has played since then, and nobody is looking at. */
  async idleSince(time: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom("tables")
      .select("code")
      .where(LAST_PLAYED, "<", time)
      .where("code", "not in", this.#db.selectFrom("visitors").select("code"))
      .execute();
    return rows.map(({ code }) => code);
  }

  async delete(code: string): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      for (const name of ["tables", "entries", "visitors"] as const) {
        await db.deleteFrom(name).where("code", "=", code).execute();
      }
    });
  }
}

function rowOf(code: string, seq: number, entry: Entry, finished: FinishedHand | null): Schema["entries"] {
  return {
    code,
    seq,
    at: entry.at,
    entry: JSON.stringify(entry),
    hand: finished?.summary.number ?? null,
    summary: finished && JSON.stringify(finished.summary),
    record: finished && JSON.stringify(finished.record),
  };
}

/** A snapshot that is damaged or of another version is passed over, and the whole log is folded instead. */
function snapshotIn({ snapshot, snapshot_seq, snapshot_version }: Schema["tables"]): Table | null {
  if (snapshot === null || snapshot_version !== SNAPSHOT_VERSION) return null;
  try {
    const table: Table = JSON.parse(snapshot);
    return table.seq === snapshot_seq ? table : null;
  } catch {
    return null;
  }
}
