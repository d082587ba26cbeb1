import "./grids.css";
import type { ComponentChildren, JSX } from "preact";
import t from "../platform/languages/texts/lab.ts";

interface GridProps {
  caption: string;
  columns: ComponentChildren[];
  /** Each starts with its heading. */
  rows: ComponentChildren[][];
  /** How dark to shade a cell, from 0 to 1. */
  heat?: number[][];
}

/** A table of figures, which scrolls sideways by itself on a narrow phone. */
export function Grid({ caption, columns, rows, heat }: GridProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="lab-grid" tabIndex={0} aria-label={caption}>
      <table class={heat && "lab-heat"}>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th key={at} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {cells.map((cell, at) => (
                <td key={at} style={heat && { "--heat": `${Math.round(100 * heat[row]![at]!)}%` }}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface RankGridProps {
  caption: string;
  /** `[i][j]` is about going from rank `i` to `j`. */
  cells: { share: number; text: ComponentChildren }[][];
}

export function RankGrid({ caption, cells }: RankGridProps): JSX.Element {
  /** This many times what luck would give is shaded darkest. */
  const darkest = Math.min(1, 3.5 / cells.length);
  return (
    <Grid
      caption={caption}
      columns={[t("grid.rank"), ...cells.map((_, place) => place + 1)]}
      rows={cells.map((row, rank) => [rank + 1, ...row.map(({ text }) => text)])}
      heat={cells.map((row) => row.map(({ share }) => Math.min(1, share / darkest)))}
    />
  );
}
