import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { CompiledQuery, type DatabaseConnection, type Driver, Kysely, SqliteDialect } from "kysely";
import { Damage, StoreFault } from "./faults.ts";
import type { Database } from "./schema.ts";

/** What node:sqlite and better-sqlite3 have in common. */
interface Sqlite {
  prepare(sql: string): Statement;
  close(): void;
}

interface Statement {
  /** Only better-sqlite3 has this, and only it minds being asked for rows that a statement doesn't give. */
  reader?: boolean;
  all(...parameters: unknown[]): unknown[];
  run(...parameters: unknown[]): unknown;
}

/** Longer statements, which insert many rows, come in too many sizes to keep. */
const LONGEST_KEPT_SQL = 3000;
/** A disk with less than this left fails in ways that SQLite doesn't call full. */
const NEARLY_FULL_BYTES = 2 ** 17;

/** Node has SQLite from 22.13, and before that it must be compiled. */
function library(): new (file: string) => Sqlite {
  const { emitWarning } = process;
  // Node 22 calls it experimental, which would only alarm whoever starts the game.
  process.emitWarning = () => {};
  const builtIn = process.getBuiltinModule("node:sqlite") as { DatabaseSync: never } | undefined;
  process.emitWarning = emitWarning;
  if (builtIn) return builtIn.DatabaseSync;
  try {
    const Compiled = createRequire(import.meta.url)("better-sqlite3");
    new Compiled(":memory:").close();
    return Compiled;
  } catch (cause) {
    throw new Error(
      "this Node has no SQLite, and better-sqlite3 is not built for it. Install Node 22.13 or later",
      { cause },
    );
  }
}

/** Opens the file, or makes it. It is neither checked nor migrated. */
export function sqliteAt(file: string): Database {
  // SQLite would take it for a new store, and throw away the write-ahead log beside it.
  if (statSync(file, { throwIfNoEntry: false })?.size === 0) {
    throw new Error(
      "the file is empty, so its tables are lost. Move it away, then restore a backup or start afresh",
    );
  }
  const driver = new SqliteDriver(file);
  return new Kysely({
    dialect: new (class extends SqliteDialect {
      override createDriver = (): Driver => driver;
    })({} as never),
  });
}

/** Held here so that they are never collected, which would let go of them. */
const locks: Sqlite[] = [];

/** False if another process has the lock. The system frees it when this one ends, even if it is killed. */
export function lockFile(file: string): boolean {
  const Library = library();
  let lock: Sqlite | undefined;
  try {
    lock = new Library(file);
    for (const step of ["pragma busy_timeout = 0", "pragma journal_mode = memory"]) lock.prepare(step).all();
    lock.prepare("begin immediate").run();
    locks.push(lock);
    return true;
  } catch (error) {
    lock?.close();
    if ((error as Error).message.includes("is locked")) return false;
    throw faultOf(error as Error, file);
  }
}

/** Kysely's own takes only better-sqlite3, prepares each statement anew, and wakes every waiter at each release. */
class SqliteDriver implements Driver, DatabaseConnection {
  readonly #file: string;
  readonly #sqlite: Sqlite;
  readonly #statements = new Map<string, Statement>();
  #lastInLine: Promise<void> = Promise.resolve();
  #release = (): void => {};

  constructor(file: string) {
    this.#file = file;
    const Library = library();
    try {
      this.#sqlite = new Library(file);
    } catch (error) {
      throw faultOf(error as Error, file);
    }
    // Waiting for another program's lock stops every table, so it is kept short.
    this.#sqlite.prepare("pragma busy_timeout = 250").all();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<{ rows: Row[] }> {
    try {
      const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql);
      if (sql.length <= LONGEST_KEPT_SQL) this.#statements.set(sql, statement);
      if (statement.reader !== false) return { rows: statement.all(...parameters) as Row[] };
      statement.run(...parameters);
      return { rows: [] };
    } catch (error) {
      throw faultOf(error as Error, this.#file);
    }
  }

  streamQuery(): never {
    throw new Error("The store streams nothing.");
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const before = this.#lastInLine;
    let release!: () => void;
    this.#lastInLine = new Promise((resolve) => (release = resolve));
    await before;
    this.#release = release;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.#release();
  }

  async beginTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("begin"));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("commit"));
  }

  async rollbackTransaction(): Promise<void> {
    // On a full disk SQLite has rolled back already, and its complaint would hide the cause.
    await this.executeQuery(CompiledQuery.raw("rollback")).catch(() => {});
  }

  async init(): Promise<void> {}

  async destroy(): Promise<void> {
    this.#sqlite.close();
  }
}

function faultOf(cause: Error, file: string): StoreFault {
  const { message } = cause;
  if (message.includes("malformed")) return new Damage("the file is damaged", { cause });
  if (message.includes("disk is full")) return new StoreFault("the disk is full", { cause });
  const isVague = /I\/O error|unable to open|readonly/.test(message);
  return new StoreFault((isVague && whyUnwritable(file)) || message, { cause });
}

/** What the file system has against writing there, if anything. */
export function whyUnwritable(file: string): string | null {
  let folder = dirname(file);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    return "a file is in the place of its folder";
  if (existsSync(file) && statSync(file).isDirectory()) return "it is a folder";
  for (const path of [file, `${file}-wal`, `${file}-shm`, folder].filter(existsSync)) {
    try {
      accessSync(path, constants.R_OK | constants.W_OK);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EROFS") return "the disk is read-only";
      const what = path === folder ? "its folder" : "it";
      const isOurs = !process.getuid || statSync(path).uid === process.getuid();
      return isOurs ? `${what} is marked read-only` : `${what} belongs to another user`;
    }
  }
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < NEARLY_FULL_BYTES ? "the disk is full" : null;
}
