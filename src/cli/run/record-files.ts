import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { moveInWords } from "../../records/narration.ts";
import type { Replay } from "../../records/replay.ts";
import { printable } from "../../text/terminal.ts";
import { fileError } from "../output/output.ts";
import { type Progress, showProgress } from "../output/progress.ts";

/** The file is read once, from its start, since it may be a pipe. */
export async function* piecesOf(file: string, { withProgress = true } = {}): AsyncGenerator<string, void> {
  let progress: Progress | undefined;
  try {
    const { size } = await stat(file);
    if (withProgress) progress = showProgress(Math.ceil(size / 1000), "kB");
    const stream = createReadStream(file, "utf8");
    for await (const piece of stream) {
      yield piece;
      progress?.update(Math.floor(stream.bytesRead / 1000));
    }
  } catch (error) {
    throw fileError(error, "read", file);
  } finally {
    progress?.stop();
  }
}

/** Why a file's `number`th record was refused. `line` is null where the file holds no other. */
export function faultIn(result: Replay, line: number | null, number: number): string {
  if (result.ok) return "";
  // A whole array may stand on one line.
  const where = line !== null && line < number ? `Record ${number}: ` : `Line ${line}: `;
  const place = line !== null && !result.message.startsWith("Line ") ? where : "";
  if (result.move === null) return printable(place + result.message);
  const move = moveInWords(result.record, result.record.moves[result.move]!);
  return `${place}moves[${result.move}] (${move}) is refused as ${result.code}. ${result.message}`;
}
