import type { Role } from "../../../rules/roles.ts";

const MOST_IN_A_ROW = 5;
/** How many small chairs wide the dais is, and how many rows of them high. */
const DAIS = { width: 4.1, rows: 2 };
const ROW_HEIGHT = 1.5;
const POT = 1.5;

/** A chair stands `x` across, from 0 to 1. `down` and `size` are in small chairs. */
export interface Chair {
  x: number;
  down: number;
  size: number;
  /** How many names share the court's width with the one under it. */
  inRow: number;
}

/** The court's chairs for these roles, best first, and its height. Thrones and the pot have the dais, if they fit on it. */
export function chairsFor(roles: readonly Role[]): { chairs: Chair[]; height: number } {
  const thrones = roles.filter((role) => role === "greater-dalmuti").length;
  const pot = Number(roles.at(-1) === "greater-peon");
  const onDais = thrones + pot < MOST_IN_A_ROW ? thrones + pot : 0;
  const top = onDais > 0 ? DAIS.rows * ROW_HEIGHT : 0;
  const others = roles.length - onDais;
  const rows = Math.ceil(others / MOST_IN_A_ROW);
  const perRow = Math.ceil(others / rows);

  function below(index: number): Chair {
    const row = Math.floor(index / perRow);
    const x = ((index % perRow) + 0.5) / Math.min(perRow, others - row * perRow);
    return { x, down: top + ROW_HEIGHT * row, size: 1, inRow: perRow };
  }
  function above(index: number): Chair {
    const isPot = index === thrones;
    if (thrones === 1)
      return isPot
        ? { x: 0.76, down: 0.7, size: POT, inRow: 2.3 }
        : { x: pot ? 0.3 : 0.5, down: 0, size: 2.2, inRow: 2.3 };
    const size = (DAIS.width / onDais) * (isPot ? 0.75 : 1);
    return { x: (index + 0.5) / onDais, down: 2.2 - size, size, inRow: onDais };
  }

  const chairs = roles.map((role, rank) => {
    if (onDais === 0) return below(rank);
    if (role === "greater-peon") return above(thrones);
    return rank < thrones ? above(rank) : below(rank - thrones);
  });
  return { chairs, height: top + ROW_HEIGHT * rows };
}
