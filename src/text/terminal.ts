import stringWidth from "string-width";

const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const LONGEST_NAME = 200;

/** Without the characters that could move a terminal's cursor, recolour it or turn its text around. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "");
}

/** The same for a message of several lines. */
export function printableLines(text: string): string {
  return text.replace(/[^\n\t]+/g, printable);
}

/** JSON escapes only some of those characters by itself. */
export function printableJson(value: unknown): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(UNPRINTABLE, escaped);
}

/** Printable, and cut short if it would fill lines: measuring a text takes time by the square of its length. */
export function printableName(name: string): string {
  const characters = [...printable(name.replace(/[\t\r\n]+/g, " ")).trim()];
  return characters.slice(0, LONGEST_NAME).join("") + (characters.length > LONGEST_NAME ? "…" : "");
}

/** Lines up rows without borders. The first `textColumns` go to the left, and the figures after them to the right. */
export function columns(rows: string[][], textColumns = 1): string {
  // Splitting text into graphemes is slow, and plain ASCII has no need of it.
  const widths = rows.map((row) =>
    row.map((cell) => (/^[ -~]*$/.test(cell) ? cell.length : stringWidth(cell))),
  );
  const widest = rows[0]!.map((_, column) => widths.reduce((most, row) => Math.max(most, row[column]!), 0));
  const padded = (cell: string, row: number, column: number): string => {
    const gap = " ".repeat(widest[column]! - widths[row]![column]!);
    return column < textColumns ? cell + gap : gap + cell;
  };
  return rows
    .map((cells, row) => `  ${cells.map((cell, column) => padded(cell, row, column)).join("  ")}`.trimEnd())
    .join("\n");
}
