import { narrate, pointsIn } from "../../records/narration.ts";
import { openRecords } from "../../records/record-file.ts";
import type { Replay } from "../../records/replay.ts";
import { cardsOf } from "../../rules/cards.ts";
import { waitingFor } from "../../rules/hand.ts";
import { printable, printableJson } from "../../text/terminal.ts";
import { print } from "../output/output.ts";
import { counted, t } from "../output/words.ts";
import { faultIn, piecesOf } from "./record-files.ts";

/** Prints each record's story or outcome, and throws at the end if any was refused. */
export async function replayFile(file: string, json: boolean): Promise<void> {
  // Output on the terminal is its own sign of progress, and a bar would be drawn over it.
  const pieces = piecesOf(file, { withProgress: !process.stdout.isTTY });
  const { many, records: found } = await openRecords(file, pieces);
  let records = 0;
  let refused = 0;
  let firstFault = "";

  async function* reports(): AsyncGenerator<string> {
    for await (const { line, check } of found) {
      const result = check();
      const fault = faultIn(result, many ? line : null, ++records);
      if (!result.ok && refused++ === 0) firstFault = fault;
      if (json) {
        yield `${printableJson(outcomeOf(result))}\n`;
        continue;
      }
      if ("record" in result) {
        const heading = many ? `${records > 1 ? "\n" : ""}${t("hand", { number: records })}\n` : "";
        yield heading + narrate(result);
      }
      if (!result.ok && many) console.error(printable(`error: ${file}: ${fault}`));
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
