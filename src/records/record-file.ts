import { faultInJson } from "./json-fault.ts";
import { isList, type Listed, ListReader } from "./record-list.ts";
import { type Replay, replay } from "./replay.ts";

/** In characters. The longest hand, generously indented, needs a fifth of this. */
export const MAX_RECORD_LENGTH = 1_000_000;

/** One record of a file. */
export interface FiledRecord {
  /** The line on which it starts, from 1. */
  line: number;
  /** Checks it and plays it through, which takes far longer than to find it. */
  check(): Replay;
}

/** Only JSON Lines and a JSON array, for which `many` is true, can give no record or more than one. */
export interface RecordFile {
  many: boolean;
  records: AsyncIterable<FiledRecord>;
}

/** Reads a file's text once, from its start, and holds little of it at a time. */
export async function openRecords(
  fileName: string,
  pieces: AsyncIterator<string, unknown>,
): Promise<RecordFile> {
  // All of a single record, or enough of it to pass the limit.
  let start = "";
  while (start.length <= MAX_RECORD_LENGTH) {
    const { done, value } = await pieces.next();
    if (done) break;
    start += value;
  }
  const listed = isList(start);
  const many = listed || isJsonLines(fileName, start);
  async function* records(): AsyncGenerator<FiledRecord> {
    if (!many) return yield filed(start, 1);
    const reader = listed ? listReader() : new JsonLinesReader();
    yield* reader.read(start);
    for (let piece = await pieces.next(); !piece.done; piece = await pieces.next())
      yield* reader.read(piece.value);
    yield* reader.end();
  }
  return { many, records: records() };
}

/** Whatever its name, a file is JSON Lines if it starts with a whole record on one line, and another follows. */
function isJsonLines(fileName: string, start: string): boolean {
  if (fileName.toLowerCase().endsWith(".jsonl")) return true;
  const [first, second] = start.trimStart().split(/[\r\n]\s*/, 2);
  if (!first?.startsWith("{") || !second?.startsWith("{")) return false;
  try {
    return "format" in JSON.parse(first.trimEnd());
  } catch {
    return false;
  }
}

function listReader(): Pick<JsonLinesReader, "read" | "end"> {
  const reader = new ListReader(MAX_RECORD_LENGTH);
  function* allFiled(found: Iterable<Listed>): Generator<FiledRecord> {
    for (const { text, line, column } of found) yield filed(text, line, column);
  }
  return { read: (piece) => allFiled(reader.read(piece)), end: () => allFiled(reader.end()) };
}

function filed(text: string, line: number, column = 1): FiledRecord {
  return { line, check: () => check(text, line, column) };
}

function check(text: string, line: number, column: number): Replay {
  const refuse = (message: string): Replay => ({ ok: false, move: null, code: "bad-record", message });
  if (text.length > MAX_RECORD_LENGTH) {
    return refuse(`A record may have at most ${MAX_RECORD_LENGTH.toLocaleString("en")} characters.`);
  }
  // To JavaScript, byte-order marks and no-break spaces are white space. To JSON they are not.
  const json = text.trimEnd().replace(/^[^\S\r\n]+/gm, (indent) => " ".repeat(indent.length));
  if (json === "") return refuse("The file is empty.");
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return refuse(faultInJson(json, line, column));
  }
  return replay(value);
}

/** A record that an editor has spread over several lines, as far as it has been read. */
interface Spread {
  line: number;
  text: string;
  indent: number;
  lastLine: number;
  last: string;
}

/**
 * Reads JSON Lines piece by piece, holding one record at a time. It only finds where records begin, so a broken
 * one spoils no other.
 */
export class JsonLinesReader {
  #line = 0;
  #unfinishedLine = "";
  #spread: Spread | null = null;

  *read(piece: string): Generator<FiledRecord> {
    // A final CR waits, in case its LF comes with the next piece.
    const lines = (this.#unfinishedLine + piece).split(/\r?\n|\r(?!$)/);
    // Just enough of an overlong line is kept for it to be refused.
    this.#unfinishedLine = lines.pop()!.slice(0, MAX_RECORD_LENGTH + 1);
    for (const line of lines) yield* this.#take(line);
  }

  *end(): Generator<FiledRecord> {
    yield* this.#take(this.#unfinishedLine);
    yield* this.#finishSpread();
  }

  *#take(text: string): Generator<FiledRecord> {
    const line = ++this.#line;
    if (text.trim() === "" && text.length <= MAX_RECORD_LENGTH) return;
    if (this.#spread && beginsAnother(text, this.#spread)) yield* this.#finishSpread();
    const spread = this.#spread;
    if (spread) {
      const breaks = Math.min(line - spread.lastLine, MAX_RECORD_LENGTH);
      if (spread.text.length <= MAX_RECORD_LENGTH) spread.text += "\n".repeat(breaks) + text;
      Object.assign(spread, { lastLine: line, last: text });
    } else if (OPENS.test(text) && GOES_ON.test(text.trimEnd().slice(-1))) {
      this.#spread = { line, text, indent: indentOf(text), lastLine: line, last: text };
    } else {
      yield filed(text, line);
    }
  }

  *#finishSpread(): Generator<FiledRecord> {
    if (this.#spread) yield filed(this.#spread.text, this.#spread.line);
    this.#spread = null;
  }
}

const OPENS = /^\s*{/;
const GOES_ON = /[{[,:]\s*$/;
const indentOf = (text: string): number => text.search(/\S/);

/** An indented line is taken for a part of the unfinished record, unless it has a record's own fields. */
function beginsAnother(text: string, { indent, last }: Spread): boolean {
  if (/}\s*$/.test(last) && indentOf(last) <= indent && !/^\s*[,\]}]/.test(text)) return true;
  if (!OPENS.test(text)) return false;
  return /"(format|players|deal|moves)"\s*:/.test(text) || (!GOES_ON.test(last) && indentOf(text) <= indent);
}
