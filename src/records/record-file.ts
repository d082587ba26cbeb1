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

export function isJsonLines(fileName: string): boolean {
  return fileName.toLowerCase().endsWith(".jsonl");
}

/** The records in a whole file's text. Only a `.jsonl` file can give none, or more than one. */
export function readRecords(text: string, fileName: string): FiledRecord[] {
  if (!isJsonLines(fileName)) return [readRecord(text, 1)];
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
  depth: number;
  awaitsValue: boolean;
}

/** Reads JSON Lines piece by piece, holding one record at a time. A broken record spoils no other. */
export class JsonLinesReader {
  #line = 0;
  #unfinishedLine = "";
  #spread: Spread | null = null;

  *read(piece: string): Generator<FiledRecord> {
    // A final CR waits, in case its LF comes with the next piece.
    const lines = (this.#unfinishedLine + piece).split(/\r?\n|\r(?!$)/);
    this.#unfinishedLine = capped(lines.pop()!);
    for (const line of lines) yield* this.#take(line);
  }

  *end(): Generator<FiledRecord> {
    yield* this.#take(this.#unfinishedLine);
    yield* this.#finishSpread();
  }

  *#take(text: string): Generator<FiledRecord> {
    this.#line++;
    const content = text.trim();
    const indent = text.length - text.trimStart().length;
    const opens = content.startsWith("{");
    const awaitsValue = /[{[,:]$/.test(content);
    if (opens && this.#spread && breaksOff(this.#spread, content, indent)) yield* this.#finishSpread();
    const spread = this.#spread;
    if (spread) {
      spread.text = spread.text.length > MAX_RECORD_LENGTH ? spread.text : `${spread.text}\n${text}`;
      spread.depth += bracketsOpened(content);
      if (content !== "") spread.awaitsValue = awaitsValue;
      if (content !== "" && spread.depth <= 0 && indent <= spread.indent) yield* this.#finishSpread();
    } else if (opens && awaitsValue) {
      this.#spread = { line: this.#line, text, indent, depth: bracketsOpened(content), awaitsValue };
    } else if (content !== "" || text.length > MAX_RECORD_LENGTH) {
      yield readRecord(text, this.#line);
    }
  }

  *#finishSpread(): Generator<FiledRecord> {
    if (this.#spread) yield readRecord(this.#spread.text, this.#spread.line);
    this.#spread = null;
  }
}

/** Whether a line that opens an object starts the next record, rather than a move of the unfinished one. */
function breaksOff(spread: Spread, content: string, indent: number): boolean {
  return (
    /"(format|players|deal|moves)"\s*:/.test(content) || (!spread.awaitsValue && indent <= spread.indent)
  );
}

/** Keeps just enough of an overlong text for it to be refused. */
function capped(text: string): string {
  return text.slice(0, MAX_RECORD_LENGTH + 1);
}

function bracketsOpened(json: string): number {
  let depth = 0;
  for (const [token] of json.matchAll(/"(?:[^"\\]|\\.)*"?|[[\]{}]/g)) {
    if (token === "{" || token === "[") depth++;
    if (token === "}" || token === "]") depth--;
  }
  return depth;
}
