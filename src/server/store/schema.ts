import { type Kysely, type Migration, Migrator, sql } from "kysely";

export interface Schema {
  /** `snapshot` is the fold of the log up to some entry. It only saves time: the log alone is the truth. */
  tables: { code: string; snapshot: string | null; snapshot_seq: number; snapshot_version: number };
  /** The entry that ends a hand also holds that hand's number, summary and record. */
  entries: {
    code: string;
    seq: number;
    at: number;
    entry: string;
    hand: number | null;
    summary: string | null;
    record: string | null;
  };
  /** The keys of the browsers that one process has at one table, as JSON. */
  visitors: { code: string; process: string; keys: string };
  processes: { id: string; seen_at: number };
  kysely_migration: { name: string };
}

export type Database = Kysely<Schema>;

/** Released migrations never change. SQLite runs them outside a transaction, so each step can be repeated. */
const MIGRATIONS: Record<string, Migration> = {
  "001-tables": {
    async up(db) {
      const steps = [
        sql`create table if not exists tables (
          code text primary key, snapshot text, snapshot_seq integer not null, snapshot_version integer not null)`,
        sql`create table if not exists entries (
          code text not null, seq integer not null, at double precision not null, entry text not null,
          hand integer, summary text, record text, primary key (code, seq))`,
        sql`create index if not exists hands on entries (code, hand) where hand is not null`,
        sql`create table if not exists visitors (
          code text not null, process text not null, keys text not null, primary key (code, process))`,
        sql`create table if not exists processes (id text primary key, seen_at double precision not null)`,
      ];
      for (const step of steps) await step.execute(db);
    },
  },
};

/** Throws, having written nothing, if a later release has migrated this store. */
export async function refuseNewer(db: Database): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === "kysely_migration")) return;
  const applied = await db.selectFrom("kysely_migration").select("name").execute();
  const unknown = applied.find(({ name }) => !(name in MIGRATIONS));
  if (unknown) {
    throw new Error(
      `it comes from a newer version of Dalmuti (${unknown.name}), and is untouched. Upgrade to use it`,
    );
  }
}

export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
  }).migrateToLatest();
  if (error) throw error;
}
