import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { moveInWords, narrate, pointsIn } from "../../records/narration.ts";
import {
  type FiledRecord,
  isJsonLines,
  JsonLinesReader,
  MAX_RECORD_LENGTH,
  readRecords,
} from "../../records/record-file.ts";
import type { Replay } from "../../records/replay.ts";
import { cardsOf } from "../../rules/cards.ts";
import { waitingFor } from "../../rules/hand.ts";
import { printable, printableJson } from "../../text/terminal.ts";
import { fileError, print } from "../output/output.ts";
import { type Progress, showProgress } from "../output/progress.ts";
import { counted, t } from "../output/words.ts";

/** Prints each record's story or outcome, and throws at the end if any was refused. */
export async function replayFile(file: string, json: boolean): Promise<void> {
  const pieces = piecesOf(file);
  const start = await startOf(pieces);
  const many = isJsonLines(file, start);
  let records = 0;
  let refused = 0;
  let firstFault = "";

  async function* reports(): AsyncGenerator<string> {
    for await (const filed of many ? jsonLinesIn(start, pieces) : readRecords(start, file)) {
      const { result } = filed;
      records++;
      if (!result.ok && refused++ === 0) firstFault = faultIn(filed, many);
      if (json) {
        yield `${printableJson(outcomeOf(result))}\n`;
        continue;
      }
      if ("record" in result) {
        const heading = many ? `${records > 1 ? "\n" : ""}${t("hand", { number: records })}\n` : "";
        yield heading + narrate(result);
      }
      if (!result.ok && many) console.error(printable(`error: ${file}: ${faultIn(filed, many)}`));
    }
  }

  await print(reports()).finally(() => pieces.return());
  if (records === 0) throw new Error(`${file} holds no records.`);
  if (refused === 0) return;
  if (!many) throw new Error(`${file}: ${firstFault}`);
  throw new Error(
    `${file}: refused ${refused} of ${counted(records, "record")}.${json ? ` ${firstFault}` : ""}`,
  );
}

/** The file is read once, from its start, since it may be a pipe. */
async function* piecesOf(file: string): AsyncGenerator<string, void> {
  let progress: Progress | undefined;
  try {
    const { size } = await stat(file);
    // Output on the terminal is its own sign of progress, and a bar would be drawn over it.
    if (!process.stdout.isTTY) progress = showProgress(Math.ceil(size / 1000), "kB");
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

/** All of a single record, or enough of it to pass the limit. */
async function startOf(pieces: AsyncIterator<string, void>): Promise<string> {
  let start = "";
  while (start.length <= MAX_RECORD_LENGTH) {
    const { done, value } = await pieces.next();
    if (done) break;
    start += value;
  }
  return start;
}

async function* jsonLinesIn(start: string, rest: AsyncIterable<string>): AsyncGenerator<FiledRecord> {
  const reader = new JsonLinesReader();
  yield* reader.read(start);
  for await (const piece of rest) yield* reader.read(piece);
  yield* reader.end();
}

function outcomeOf(result: Replay): object {
  if (!result.ok) return { ok: false, move: result.move, code: result.code, message: result.message };
  const { hand, record } = result;
  return {
    ok: true,
    phase: hand.phase,
    order: hand.order,
    waitingFor: waitingFor(hand),
    toBeat: hand.toBeat && { player: hand.toBeat.player, cards: hand.toBeat.cards },
    finished: hand.finished,
    hands: hand.counts.map(cardsOf),
    points: pointsIn(record, hand),
  };
}

function faultIn({ line, result }: FiledRecord, many: boolean): string {
  if (result.ok) return "";
  const place = many && !result.message.startsWith("Line ") ? `Line ${line}: ` : "";
  if (result.move === null) return printable(place + result.message);
  const move = moveInWords(result.record, result.record.moves[result.move]!);
  return `${place}moves[${result.move}] (${move}) is refused as ${result.code}. ${result.message}`;
}
