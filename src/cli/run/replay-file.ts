import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { text } from "node:stream/consumers";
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
import { printable } from "../../text/terminal.ts";
import { fileError, print } from "../output/output.ts";
import { showProgress } from "../output/progress.ts";
import { counted, t } from "../output/words.ts";

/** Prints each record's story or outcome, and throws at the end if any was refused. */
export async function replayFile(file: string, json: boolean): Promise<void> {
  const many = isJsonLines(file);
  let records = 0;
  let refused = 0;
  let firstFault = "";

  async function* reports(): AsyncGenerator<string> {
    for await (const filed of recordsIn(file)) {
      const { result } = filed;
      records++;
      if (!result.ok && refused++ === 0) firstFault = faultIn(filed, many);
      if (json) {
        yield `${JSON.stringify(outcomeOf(result))}\n`;
        continue;
      }
      if ("record" in result) {
        const heading = many ? `${records > 1 ? "\n" : ""}${t("hand", { number: records })}\n` : "";
        yield heading + narrate(result);
      }
      if (!result.ok && many) console.error(`error: ${file}: ${faultIn(filed, many)}`);
    }
  }

  await print(reports());
  if (records === 0) throw new Error(`${file} holds no records.`);
  if (refused === 0) return;
  if (!many) throw new Error(`${file}: ${firstFault}`);
  throw new Error(
    `${file}: refused ${refused} of ${counted(records, "record")}.${json ? ` ${firstFault}` : ""}`,
  );
}

async function* recordsIn(file: string): AsyncGenerator<FiledRecord> {
  try {
    if (isJsonLines(file)) yield* jsonLinesIn(file);
    // Enough bytes to pass the limit on characters, however large the file is.
    else yield* readRecords(await text(createReadStream(file, { end: 4 * MAX_RECORD_LENGTH })), file);
  } catch (error) {
    throw fileError(error, "read", file);
  }
}

async function* jsonLinesIn(file: string): AsyncGenerator<FiledRecord> {
  const { size } = await stat(file);
  // Output on the terminal is its own sign of progress, and a bar would be drawn over it.
  const progress = process.stdout.isTTY ? undefined : showProgress(Math.ceil(size / 1000), "kB");
  const stream = createReadStream(file, "utf8");
  const reader = new JsonLinesReader();
  try {
    for await (const piece of stream) {
      yield* reader.read(piece);
      progress?.update(Math.floor(stream.bytesRead / 1000));
    }
    yield* reader.end();
  } finally {
    progress?.stop();
  }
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
