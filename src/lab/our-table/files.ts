import type { HandRecord } from "../../records/record.ts";
import { openRecords } from "../../records/record-file.ts";
import type { Replay } from "../../records/replay.ts";
import { RULE_NAMES, rulesOf } from "../../rules/options.ts";
import type { Outcome } from "./hands.ts";

export const MAX_RECORDS = 100_000;
const FAULTS_KEPT = 5;

export interface Source {
  name: string;
  pieces: AsyncIterator<string, unknown>;
}

export interface Fault {
  /** Among the records of its file, from 1. */
  number: number;
  file: string;
  /** Null where the file holds no other record. */
  line: number | null;
  result: Extract<Replay, { ok: false }>;
}

/** What some files hold besides the finished hands that count. */
export interface Contents {
  records: number;
  unfinished: number;
  /** An evening that was downloaded twice holds the same hands again. */
  repeated: number;
  refused: number;
  /** The first few of those. */
  faults: Fault[];
}

/** Checks every record against the rules. Null as soon as there are more than `MAX_RECORDS`. */
export async function readOutcomes(
  sources: Iterable<Source>,
): Promise<(Contents & { outcomes: Outcome[] }) | null> {
  const contents: Contents = { records: 0, unfinished: 0, repeated: 0, refused: 0, faults: [] };
  const outcomes = new Map<string, Outcome>();
  for (const { name, pieces } of sources) {
    const { many, records } = await openRecords(name, pieces);
    const before = contents.records;
    for await (const { line, check } of records) {
      if (++contents.records > MAX_RECORDS) return null;
      const result = check();
      if (!result.ok) {
        if (contents.refused++ < FAULTS_KEPT)
          contents.faults.push({
            number: contents.records - before,
            file: name,
            line: many ? line : null,
            result,
          });
        continue;
      }
      const { record, hand } = result;
      const key = keyOf(record);
      if (hand.phase !== "over") contents.unfinished++;
      else if (outcomes.has(key)) contents.repeated++;
      else outcomes.set(key, { players: record.players, rules: hand.rules, finished: hand.finished });
    }
  }
  return { ...contents, outcomes: [...outcomes.values()] };
}

/** The same for the same cards played in the same way, whatever the players were called. */
function keyOf({ deal, rules = {}, moves }: HandRecord): string {
  const tidy = rulesOf(rules);
  // A sum of squares tells cards apart well enough here, and takes them in any order.
  const mark = (cards: readonly number[]): number => cards.reduce((sum, card) => sum + card * card, 0);
  const played = moves
    .filter((move) => move.type === "play")
    .map(({ cards, player }) => mark(cards) * 12 + player);
  return RULE_NAMES.map((name) => tidy[name]).join() + String.fromCharCode(...deal.map(mark), ...played);
}
