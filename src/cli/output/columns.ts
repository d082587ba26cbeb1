import Table from "cli-table3";

const BORDERS =
  "top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left-mid mid mid-mid right right-mid";
const chars = {
  ...Object.fromEntries(BORDERS.split(" ").map((part) => [part, ""])),
  left: "  ",
  middle: "  ",
};

/** Lines up rows without borders. The first `textColumns` go to the left, and the figures after them to the right. */
export function columns(rows: string[][], textColumns = 1): string {
  const table = new Table({
    chars,
    style: { border: [], "padding-left": 0, "padding-right": 0 },
    colAligns: rows[0]!.map((_, column) => (column < textColumns ? "left" : "right")),
  });
  table.push(...rows);
  return table.toString().replace(/ +$/gm, "");
}
