import { setImmediate as breathe } from "node:timers/promises";
import { sql } from "kysely";
import type { HandRecord } from "../../records/record.ts";
import type { Entry } from "../../table/fold/events.ts";
import { applyEntry } from "../../table/fold/fold.ts";
import type { FinishedHand } from "../../table/state/summary.ts";
import { newTable, SNAPSHOT_VERSION, type Table } from "../../table/state/table.ts";
import { upgradeTable } from "../../table/state/upgrade.ts";
import {
  HANDS_A_PAGE,
  type PageOfHands,
  type PageOfRecords,
  RECORDS_A_PAGE,
} from "../../table/wire/hosting.ts";
import { Batcher } from "./batcher.ts";
import { mending } from "./disposable.ts";
import { Damage, unlessDamaged } from "./faults.ts";
import { type Database, isPostgres, type Schema } from "./schema.ts";
import { ageOf } from "./version.ts";

const GATHER_MS = 10;
export const ENTRIES_A_SNAPSHOT = 250;

/** When the table in the outer query last changed. */
const LAST_PLAYED = sql<number>`(select at from entries where code = tables.code order by seq desc limit 1)`;

/** Every table's log. */
export class Log {
  readonly #db: Database;
  readonly #entries: Batcher<Schema["entries"], boolean>;

  constructor(db: Database) {
    this.#db = db;
    // Whether a row's table still stands. In PostgreSQL, the lock makes a deletion wait for the row and take it too.
    // SQLite looks first where it is about to write, so that damage elsewhere stops no play.
    const isStanding = isPostgres(db)
      ? sql`exists (select 1 from tables where code = column1 for key share)`
      : sql`coalesce((select max(seq) from entries where code = column1), (select 1 from tables where code = column1))`;
    this.#entries = new Batcher(GATHER_MS, async (rows) => {
      const values = rows.map(
        ({ code, seq, at, entry, hand, summary, record }) =>
          sql`(${sql.join([code, seq, at, entry, hand, summary, record])})`,
      );
      const { rows: inserted } = await sql<{ code: string; seq: number }>`insert into entries
        select column1, cast(column2 as integer), cast(column3 as double precision), column4,
          cast(column5 as integer), column6, column7
        from (values ${sql.join(values)}) as batch where ${isStanding}
        on conflict do nothing returning code, seq`.execute(db);
      const places = new Set(inserted.map(({ code, seq }) => code + seq));
      return ({ code, seq }) => places.delete(code + seq);
    });
  }

  /** False if the code is taken. */
  create(code: string, first: Entry): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      const created = await db
        .insertInto("tables")
        .values(withoutSnapshot(code))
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

  /** Resolves once the entry is durable, or to false if another process took its place first, or deleted the table. */
  append(
    code: string,
    seq: number,
    entry: Entry,
    finished: FinishedHand | null,
    urgent = false,
  ): Promise<boolean> {
    return this.#entries.commit(rowOf(code, seq, entry, finished), urgent);
  }

  /** Throws unless the store answers. */
  async probe(): Promise<void> {
    await unlessDamaged(this.#db.selectFrom("tables").select("code").limit(1).execute(), () => []);
  }

  async has(code: string): Promise<boolean> {
    return (await this.#db.selectFrom("tables").select("code").where("code", "=", code).execute()).length > 0;
  }

  /** Null if there is no such table. Unless it is `onlyRead`, a long fold is kept as a snapshot. */
  async load(code: string, { onlyRead = false } = {}): Promise<Table | null> {
    const row = await tableRow(this.#db, code);
    if (!row) return null;
    const snapshot = snapshotIn(row);
    const isCurrent = snapshot !== null && row.snapshot_version === SNAPSHOT_VERSION;
    // The log knows more than an older snapshot, which is used only if the log fails to reach it.
    const folded = snapshot && !isCurrent && (await unlessDamaged(this.#fold(code, newTable()), () => null));
    const table =
      folded && folded.seq >= row.snapshot_seq ? folded : await this.#fold(code, snapshot ?? newTable());
    const unsaved = table.seq - (isCurrent ? row.snapshot_seq : 0);
    if (!onlyRead && unsaved > ENTRIES_A_SNAPSHOT) await this.snapshot(code, table);
    return table;
  }

  async #fold(code: string, table: Table): Promise<Table> {
    await this.catchUp(code, table);
    if (table.seq === 0) throw new Damage(`The log of table ${code} is missing.`);
    return table;
  }

  /** Applies the entries that the table lacks. If this throws, the table is spoiled. */
  async catchUp(code: string, table: Table): Promise<void> {
    for (;;) {
      const rows = await this.#db
        .selectFrom("entries")
        .select(["seq", "entry"])
        .where("code", "=", code)
        .where("seq", ">", table.seq)
        .orderBy("seq")
        .limit(ENTRIES_A_SNAPSHOT)
        .execute();
      for (const { seq, entry } of rows) {
        try {
          if (seq !== table.seq + 1) throw new Error("The entry before it is missing.");
          applyEntry(table, JSON.parse(entry));
        } catch (cause) {
          // A newer version may have upgraded the store a moment ago.
          await ageOf(this.#db);
          throw new Damage(`Entry ${seq} of table ${code} cannot be read.`, { cause });
        }
      }
      if (rows.length < ENTRIES_A_SNAPSHOT) return;
      // Other tables play on while a long log is folded.
      await breathe();
    }
  }

  /** Only of a table whose every entry is committed. The copy is taken at once. A failure costs only time. */
  async snapshot(code: string, table: Table): Promise<void> {
    await this.#db
      .updateTable("tables")
      .set({ snapshot: JSON.stringify(table), snapshot_seq: table.seq, snapshot_version: SNAPSHOT_VERSION })
      .where("code", "=", code)
      .where("snapshot_seq", "<=", table.seq)
      .execute()
      .catch(() => {});
  }

  async hands(code: string, after: number): Promise<PageOfHands> {
    const { rows, more } = await this.#page(code, "summary", after, HANDS_A_PAGE);
    return { hands: rows.map(({ text }) => JSON.parse(text!)), more };
  }

  async records(code: string, after: number): Promise<PageOfRecords> {
    const { rows, more } = await this.#page(code, "record", after, RECORDS_A_PAGE);
    return { records: rows.map(({ hand, text }) => ({ number: hand!, record: JSON.parse(text!) })), more };
  }

  async #page(
    code: string,
    column: "summary" | "record",
    after: number,
    size: number,
  ): Promise<{ rows: { hand: number | null; text: string | null }[]; more: boolean }> {
    const rows = await this.#db
      .selectFrom("entries")
      .select(["hand", `${column} as text`])
      .where("code", "=", code)
      .where("hand", ">", after)
      .orderBy("hand")
      .limit(size + 1)
      .execute();
    return { rows: rows.slice(0, size), more: rows.length > size };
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

  codes(): Promise<string[]> {
    return codesIn(this.#db);
  }

  /** When the table last changed. */
  async playedAt(code: string): Promise<number> {
    const row = await this.#db
      .selectFrom("tables")
      .select(LAST_PLAYED.as("at"))
      .where("code", "=", code)
      .executeTakeFirst();
    return row?.at ?? 0;
  }

  /** The codes of tables that nobody has played since then, and nobody is looking at. */
  async idleSince(time: number): Promise<string[]> {
    const query = this.#db
      .selectFrom("tables")
      .select("code")
      .where(LAST_PLAYED, "<", time)
      .where("code", "not in", this.#db.selectFrom("visitors").select("code"));
    const rows = await mending(this.#db, () => query.execute());
    return rows.map(({ code }) => code);
  }

  delete(code: string): Promise<void> {
    return mending(this.#db, () =>
      this.#db.transaction().execute(async (db) => {
        for (const name of ["tables", "entries", "visitors"] as const) {
          await db.deleteFrom(name).where("code", "=", code).execute();
        }
      }),
    );
  }
}

export async function codesIn(db: Database): Promise<string[]> {
  const rows = await unlessDamaged(db.selectFrom("tables").select("code").execute(), () =>
    db.selectFrom("entries").select("code").distinct().execute(),
  );
  return rows.map(({ code }) => code);
}

/** A damaged row costs only its snapshot. */
export function tableRow(db: Database, code: string): Promise<Schema["tables"] | undefined> {
  return unlessDamaged(db.selectFrom("tables").selectAll().where("code", "=", code).executeTakeFirst(), () =>
    withoutSnapshot(code),
  );
}

export function withoutSnapshot(code: string): Schema["tables"] {
  return { code, snapshot: null, snapshot_seq: 0, snapshot_version: SNAPSHOT_VERSION };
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

/** In today's form, or null if it is missing or damaged. */
export function snapshotIn({ snapshot, snapshot_seq, snapshot_version }: Schema["tables"]): Table | null {
  if (snapshot === null || snapshot_version > SNAPSHOT_VERSION) return null;
  try {
    const table: Table = JSON.parse(snapshot);
    if (table.seq !== snapshot_seq) return null;
    return snapshot_version === SNAPSHOT_VERSION ? table : upgradeTable(table);
  } catch {
    return null;
  }
}
