import { faultInJson } from "./json-fault.ts";
import { type Replay, replay } from "./replay.ts";

/** In characters. The longest hand, generously indented, needs a fifth of this. */
export const MAX_RECORD_LENGTH = 1_000_000;

/** One record of a file, checked and played through. */
export interface FiledRecord {
  /** The line on which it starts, from 1. */
  line: number;
  result: Replay;
}

/** Whatever its name, a file is JSON Lines if it starts with a whole record on one line, and another follows. */
export function isJsonLines(fileName: string, start: string): boolean {
  if (fileName.toLowerCase().endsWith(".jsonl")) return true;
  const [first, second] = start.trimStart().split(/[\r\n]\s*/, 2);
  if (!first?.startsWith("{") || !second?.startsWith("{")) return false;
  try {
    return "format" in JSON.parse(first.trimEnd());
  } catch {
    return false;
  }
}

/** The records in a whole file's text. Only JSON Lines can give none, or more than one. */
export function readRecords(text: string, fileName: string): FiledRecord[] {
  if (!isJsonLines(fileName, text)) return [readRecord(text, 1)];
  const reader = new JsonLinesReader();
  return [...reader.read(text), ...reader.end()];
}

function readRecord(text: string, line: number): FiledRecord {
  const refuse = (message: string): FiledRecord => ({
    line,
    result: { ok: false, move: null, code: "bad-record", message },
  });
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
    return refuse(faultInJson(json, line));
  }
  return { line, result: replay(value) };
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
    } else if (OPENS.test(text) && GOES_ON.test(text)) {
      this.#spread = { line, text, indent: indentOf(text), lastLine: line, last: text };
    } else {
      yield readRecord(text, line);
    }
  }

  *#finishSpread(): Generator<FiledRecord> {
    if (this.#spread) yield readRecord(this.#spread.text, this.#spread.line);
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
