import { pipeline } from "node:stream/promises";
import { getSystemErrorMap } from "node:util";

/** Writes to standard output no faster than it is read, and stops quietly if the reader goes away. */
export async function print(texts: Iterable<string> | AsyncIterable<string>): Promise<void> {
  try {
    await pipeline(texts, process.stdout, { end: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
  }
}

/** Rewords a system error as "Cannot read hand.json: no such file or directory." */
export function fileError(error: unknown, verb: "read" | "write", file: string): unknown {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  const plainly = (error as NodeJS.ErrnoException).code === "EISDIR" ? "it is a folder" : cause;
  return cause ? new Error(`Cannot ${verb} ${file}: ${plainly}.`) : error;
}
