import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { addMissingTables, backUp, type Copied } from "./copy.ts";
import type { Database } from "./schema.ts";

/** Backups of a running server's SQLite store, as a page downloads and uploads them. */
export class Backups {
  readonly #data: string;
  readonly #db: Database;

  constructor(data: string, db: Database) {
    this.#data = data;
    this.#db = db;
  }

  make(): Promise<Buffer> {
    return withScratchFile(async (file) => {
      await backUp(this.#data, file);
      return readFile(file);
    });
  }

  /** Null if it is no backup that this version can read. */
  putBack(backup: Buffer): Promise<Copied | null> {
    return withScratchFile(async (file) => {
      await writeFile(file, backup);
      return addMissingTables(file, this.#db);
    });
  }
}

async function withScratchFile<T>(use: (file: string) => Promise<T>): Promise<T> {
  // Nobody else can look into this.
  const folder = await mkdtemp(join(tmpdir(), "dalmuti-"));
  return use(join(folder, "backup")).finally(() => rm(folder, { recursive: true, force: true }));
}
