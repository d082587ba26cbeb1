import { chmodSync, closeSync, existsSync, fsyncSync, mkdtempSync, openSync, renameSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { whyUnwritable } from "./sqlite.ts";

/** SQLite would apply a write-ahead log that it found beside a new file. */
export function isTaken(file: string): boolean {
  return existsSync(file) || existsSync(`${file}-wal`);
}

/** A store holds every deal, those being played too. */
export function keepPrivate(file: string): void {
  try {
    chmodSync(file, 0o600);
  } catch {
    // Some disks, such as memory sticks, have no owners.
  }
}

/** Makes a new copy of a store, which appears only once it is whole and on the disk. */
export async function makeWhole<T>(file: string, write: (draft: string) => Promise<T>): Promise<T> {
  const obstacle = whyUnwritable(file);
  if (obstacle) throw new Error(obstacle);
  // Nobody else can look into this.
  const folder = mkdtempSync(`${file}.partial-`);
  try {
    const draft = join(folder, "draft");
    const result = await write(draft);
    keepPrivate(draft);
    const handle = openSync(draft, "r+");
    fsyncSync(handle);
    closeSync(handle);
    if (isTaken(file)) throw new Error("a file of that name has appeared meanwhile");
    renameSync(draft, file);
    return result;
  } catch (cause) {
    throw (cause as NodeJS.ErrnoException).code === "ENOSPC"
      ? new Error("the disk is full", { cause })
      : cause;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
