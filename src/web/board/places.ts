/** A place on the board, from 0 to 1 across and down. */
export interface Place {
  x: number;
  y: number;
}

/** By number of players: how many sit along the bottom, each side, and the top. */
const SIDES: Record<number, [bottom: number, side: number, top: number]> = {
  2: [1, 0, 1],
  3: [1, 0, 2],
  4: [1, 1, 1],
  5: [1, 1, 2],
  6: [1, 2, 1],
  7: [1, 2, 2],
  8: [1, 2, 3],
  9: [2, 2, 3],
  10: [3, 2, 3],
  11: [3, 2, 4],
  12: [4, 2, 4],
};

function spread(count: number, margin: number): number[] {
  if (count === 1) return [0.5];
  return Array.from({ length: count }, (_, i) => margin + ((1 - 2 * margin) * i) / (count - 1));
}

/** The chairs round a table, clockwise from the one at the bottom. */
export function placesRound(players: number): Place[] {
  const [bottom, side, top] = SIDES[players]!;
  const along = (count: number): number[] => spread(count, [0, 0, 0.24, 0.08, 0][count]!);
  // Beside a single chair at each end there is room to move up.
  const sides = spread(side, top === 1 ? 0.2 : 1 / 3);
  const places = [
    ...along(bottom).map((x) => ({ x: 1 - x, y: 1 })),
    ...sides.map((y) => ({ x: 0, y: 1 - y })),
    ...along(top).map((x) => ({ x, y: 0 })),
    ...sides.map((y) => ({ x: 1, y })),
  ];
  const first = bottom >> 1;
  return [...places.slice(first), ...places.slice(0, first)];
}

export function placeStyle({ x, y }: Place): Record<string, number> {
  return { "--x": x, "--y": y };
}
