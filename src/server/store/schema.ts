import { type Kysely, PostgresIntrospector, type RawBuilder, sql } from "kysely";

export interface Schema {
  /** `snapshot` is the fold of the log up to some entry. It saves time, and stands in for a damaged log. */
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
  /** What a version must know to use this store, and the version that last added to that. */
  dalmuti_formats: { name: string; version: string };
  /** 0.1.0 refuses a store for any name here but the first, and shows that name. */
  kysely_migration: { name: string; timestamp: string };
}

export type Database = Kysely<Schema>;

export function isPostgres(db: Database): boolean {
  return db.introspection instanceof PostgresIntrospector;
}

/** These say only who is connected, which every process says again within a second. */
export const DISPOSABLE = {
  visitors: sql`create table if not exists visitors (
    code text not null, process text not null, keys text not null, primary key (code, process))`,
  processes: sql`create table if not exists processes (id text primary key, seen_at double precision not null)`,
};

/** The SQLSTATE with which PostgreSQL turns away a process that is too old for the store. */
export const SUPERSEDED = "DM001";

/** Each connection sets how many formats it knows, so this stops even a process that was running before the upgrade. */
const FENCE = [
  sql`create or replace function dalmuti_refuse_older() returns trigger language plpgsql as $$ begin
    if coalesce(nullif(current_setting('dalmuti.formats', true), '')::integer, 0)
      < (select count(*) from dalmuti_formats)
    then raise exception 'a newer version of Dalmuti (%) has upgraded the store. Upgrade this server too',
      (select max(version) from dalmuti_formats) using errcode = ${sql.lit(SUPERSEDED)};
    end if;
    return null;
  end $$`,
  ...["insert or update on tables", "insert on entries", "insert on processes"].map(
    (write) =>
      sql`create trigger refuse_older before ${sql.raw(write)} execute function dalmuti_refuse_older()`,
  ),
];

export const FIRST_MIGRATION = "001-tables";

/** In order. Released migrations never change. */
export const MIGRATIONS: Record<string, (db: Database) => RawBuilder<unknown>[]> = {
  [FIRST_MIGRATION]: () => [
    sql`create table if not exists kysely_migration (
      name varchar(255) not null primary key, timestamp varchar(255) not null)`,
    sql`create table if not exists tables (
      code text primary key, snapshot text, snapshot_seq integer not null, snapshot_version integer not null)`,
    sql`create table if not exists entries (
      code text not null, seq integer not null, at double precision not null, entry text not null,
      hand integer, summary text, record text, primary key (code, seq))`,
    sql`create index if not exists hands on entries (code, hand) where hand is not null`,
    ...Object.values(DISPOSABLE),
  ],
  "0.2.0": (db) => [
    sql`create table dalmuti_formats (name text primary key, version text not null)`,
    ...(isPostgres(db) ? FENCE : []),
  ],
};
