import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { sqliteFile } from "./open.ts";

/** Copies a store, which may be in use, as it stands at one moment. Returns how many tables it holds. */
export function backUp(data: string, file: string): number {
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  return copyStore(sqliteFile(data), file);
}

/** Never writes over a store. Returns how many tables were restored. */
export function restore(file: string, data: string): number {
  const store = sqliteFile(data);
  if (existsSync(store) || existsSync(`${store}-wal`)) {
    throw new Error(
      `${data} already holds a store. Restore into another folder, or move that one away first.`,
    );
  }
  mkdirSync(data, { recursive: true, mode: 0o700 });
  return copyStore(file, store);
}

function copyStore(from: string, to: string): number {
  if (!existsSync(from)) throw new Error(`There is no store at ${from}.`);
  // A copy that is cut short must not pass for a whole one.
  const partial = `${to}.${process.pid}.partial`;
  let source: Sqlite.Database | undefined;
  try {
    source = new Sqlite(from, { fileMustExist: true });
    const tables = source.prepare("select count(*) from tables").pluck().get() as number;
    source.prepare("vacuum into ?").run(partial);
    renameSync(partial, to);
    return tables;
  } catch (cause) {
    rmSync(partial, { force: true });
    throw new Error(`Cannot copy ${from} to ${to}: ${(cause as Error).message}.`, { cause });
  } finally {
    source?.close();
  }
}
