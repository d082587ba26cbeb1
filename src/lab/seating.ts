import { movers, reseat, SEATINGS, type Seating } from "../rules/seating.ts";
import { sumOf } from "./estimates.ts";
import { LIMITS, type Study } from "./study.ts";

export interface Movers {
  mean: number;
  max: number;
  /** How many finishing orders make 0, 1, 2... people move. */
  orders: number[];
}

export type MoversBySeating = Record<Seating, Movers>;
export type SeatingResult = ({ players: number } & MoversBySeating)[];

/** Exactly how many people change chairs, over all finishing orders. */
export function moversAt(players: number): MoversBySeating {
  const chairs = { seated: [...Array(players).keys()], clockwise: true };
  const count = (seating: Seating): Movers => {
    const orders = new Array<number>(players + 1).fill(0);
    // Turning the table changes nothing, so each order with one winner stands for one with every winner.
    for (const rest of permutations(chairs.seated.slice(1))) {
      orders[movers(chairs, reseat(seating, chairs, [0, ...rest])).length]! += players;
    }
    const mean = sumOf(orders.map((count, moving) => count * moving)) / sumOf(orders);
    return { mean, max: orders.findLastIndex((count) => count > 0), orders };
  };
  return Object.fromEntries(SEATINGS.map((seating) => [seating, count(seating)])) as MoversBySeating;
}

/** Every table size in turn. */
export function seatingStudy(): Study<SeatingResult> {
  const { min, max } = LIMITS.seatingPlayers;
  const sizes: SeatingResult = [];
  return {
    steps: max - min + 1,
    step() {
      const players = min + sizes.length;
      sizes.push({ players, ...moversAt(players) });
    },
    result: () => [...sizes],
  };
}

function* permutations(items: number[]): Generator<number[]> {
  if (items.length === 0) yield [];
  for (const [i, first] of items.entries()) {
    for (const rest of permutations(items.toSpliced(i, 1))) yield [first, ...rest];
  }
}
