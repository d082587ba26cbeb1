import stringWidth from "string-width";

/** Without the characters that could move a terminal's cursor, recolour it or turn its text around. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "");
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
