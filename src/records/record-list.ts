/** A record's text, and where it starts, counting from 1. */
export interface Listed {
  text: string;
  line: number;
  column: number;
}

/** Whether a file's text begins as a JSON array of objects does. */
export function isList(start: string): boolean {
  return /^\s*\[\s*{/.test(start);
}

const BETWEEN = /[\s,[\]]/;

/** Reads a JSON array piece by piece, holding one record at a time. It only finds where each begins and ends. */
export class ListReader {
  readonly #longest: number;
  #record: Listed | null = null;
  #line = 1;
  #column = 0;
  #previous = "";
  #braces = 0;
  #inString = false;
  #escaped = false;

  /** Just enough is kept of a record that is over `longest` for it to be refused. */
  constructor(longest: number) {
    this.#longest = longest;
  }

  *read(piece: string): Generator<Listed> {
    let from = 0;
    for (let at = 0; at < piece.length; at++) {
      const char = piece[at]!;
      this.#count(char);
      if (!this.#record) {
        if (BETWEEN.test(char)) continue;
        this.#record = { text: "", line: this.#line, column: this.#column };
        from = at;
      }
      if (!this.#ends(char)) continue;
      this.#keep(piece.slice(from, char === "}" ? at + 1 : at));
      yield* this.end();
    }
    this.#keep(piece.slice(from));
  }

  *end(): Generator<Listed> {
    if (this.#record) yield this.#record;
    this.#record = null;
    this.#braces = 0;
  }

  #keep(text: string): void {
    if (this.#record && this.#record.text.length <= this.#longest) this.#record.text += text;
  }

  #count(char: string): void {
    this.#column++;
    if (char === "\r" || char === "\n") {
      if (char === "\r" || this.#previous !== "\r") this.#line++;
      this.#column = 0;
      // No string goes on over a line's end, so a missing quote spoils no other record.
      this.#inString = false;
    }
    this.#previous = char;
  }

  /** An object ends with its closing brace, and anything else that has strayed into the list at a comma or bracket. */
  #ends(char: string): boolean {
    if (this.#inString) {
      this.#inString = this.#escaped || char !== '"';
      this.#escaped = !this.#escaped && char === "\\";
      return false;
    }
    if (char === '"') this.#inString = true;
    if (char === "{") this.#braces++;
    if (char === "}") return --this.#braces <= 0;
    return this.#braces === 0 && (char === "," || char === "]");
  }
}
