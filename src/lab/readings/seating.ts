import { SEATINGS } from "../../rules/seating.ts";
import { sumOf } from "../estimates.ts";
import type { MoversBySeating } from "../seating.ts";
import type { Voice } from "./voice.ts";

export function seatingReadings(
  players: number,
  movers: MoversBySeating,
  { say, language }: Voice,
): string[] {
  const readings = SEATINGS.map((seating) => {
    const { mean, max } = movers[seating];
    const words = { seating: say(`seating.${seating}`), players, mean: mean.toLocaleString(language), max };
    return say(max === 0 ? "seating.still" : "seating.reading", words);
  });
  return [
    ...readings,
    say("seating.exact", { orders: sumOf(movers.standard.orders).toLocaleString(language) }),
  ];
}
