import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { StoreFault, Superseded, Unconfirmed } from "./faults.ts";
import { type Database, SUPERSEDED } from "./schema.ts";
import { FORMATS } from "./version.ts";

/** A database that is away must refuse a move soon, rather than keep the player waiting. */
const PATIENCE_MS = 3000;
/** The database gives up first, so that its answer says truly that nothing was written. */
const SILENCE_MS = PATIENCE_MS + 1000;

export function postgresPool(connectionString: string, { patient = false } = {}): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: patient ? undefined : SILENCE_MS,
    keepAlive: true,
  });
  // An unheard error would end the process. Whoever is using the connection hears of it too.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}

/** A `patient` store lets a statement take as long as it needs. */
export function postgresAt(url: string, { patient = false } = {}): Database {
  const pool = postgresPool(url, { patient });
  const clients = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    if (clients.has(client)) return clients.get(client)!;
    const guarded = guard(client);
    try {
      // A pooler would refuse these among the connection's parameters.
      await guarded.query(`set dalmuti.formats = ${FORMATS.length}`, []);
      if (!patient) await guarded.query(`set statement_timeout = ${PATIENCE_MS}`, []);
    } catch (error) {
      client.release(true);
      throw error;
    }
    clients.set(client, guarded);
    return guarded;
  }
  return new Kysely({ dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }) });
}

/** A connection that has failed to answer is ended, or the next query would wait behind the last. */
function guard(client: pg.PoolClient): PostgresPoolClient {
  let failure: Error | undefined;
  async function query(sql: string, parameters: unknown[]): Promise<pg.QueryResult> {
    if (failure) throw failure;
    try {
      return await client.query(sql, parameters);
    } catch (cause) {
      // The two classes left out are about the connection, and can follow a commit.
      if (cause instanceof pg.DatabaseError && !/^(08|57P)/.test(cause.code ?? ""))
        throw new (cause.code === SUPERSEDED ? Superseded : StoreFault)(cause.message, { cause });
      const Fault = /^(insert|update|delete|commit)/.test(sql) ? Unconfirmed : StoreFault;
      failure = new Fault("the database does not answer", { cause });
      throw failure;
    }
  }
  return { query, release: () => client.release(failure) } as unknown as PostgresPoolClient;
}
