import type { Source } from "../../lab/our-table/files.ts";
import { openRecords } from "../../records/record-file.ts";
import type { Replay } from "../../records/replay.ts";

/** Each file is opened only when its turn comes. */
export function* sourcesOf(files: readonly File[]): Generator<Source> {
  for (const file of files) {
    const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
    try {
      yield { name: file.name, pieces: { next: () => reader.read() as Promise<IteratorResult<string>> } };
    } finally {
      reader.cancel().catch(() => {});
    }
  }
}

/** Finds one record again, counting from 1 through all the files, so that none need be held in memory. */
export async function recordNumber(wanted: number, files: readonly File[]): Promise<Replay | null> {
  let number = 0;
  for (const { name, pieces } of sourcesOf(files)) {
    for await (const { check } of (await openRecords(name, pieces)).records)
      if (++number === wanted) return check();
  }
  return null;
}
