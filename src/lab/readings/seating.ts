import { SEATINGS } from "../../rules/seating.ts";
import { sumOf } from "../estimates.ts";
import type { MoversBySeating } from "../seating.ts";
import type { Slide } from "./slide.ts";
import type { Voice } from "./voice.ts";

export function seatingSlide(players: number, movers: MoversBySeating, { say, language }: Voice): Slide {
  const bars = SEATINGS.map((seating) => {
    const { mean } = movers[seating];
    return {
      name: say(`seating.${seating}`),
      figure: mean.toLocaleString(language, { maximumFractionDigits: 1 }),
      reach: { value: mean, low: mean, high: mean },
      stressed: seating === "fewest-moves",
    };
  });
  const sentence = say("slide.seating", { players, against: bars[0]!.figure, figure: bars[1]!.figure });
  return { sentence, caption: say("seating.movers"), bars };
}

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
