import { existsSync, mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { type Copied, restore } from "./copy.ts";
import { sqliteFile } from "./open.ts";

/** Moves a damaged store into a new folder beside it, and puts whatever can be played in its place. */
export async function setAside(data: string): Promise<{ folder: string; rescued: Copied }> {
  const folder = mkdtempSync(join(data, "damaged-"));
  for (const end of ["-wal", "-shm", ""])
    if (existsSync(sqliteFile(data) + end)) renameSync(sqliteFile(data) + end, sqliteFile(folder) + end);
  const rescued = await restore(sqliteFile(folder), data).catch((error: Error) => {
    throw new Error(`The saved tables are damaged. ${error.message} Start Dalmuti again to begin with none.`);
  });
  return { folder, rescued };
}
