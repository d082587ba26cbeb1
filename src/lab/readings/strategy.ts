import { verdictOn } from "../estimates.ts";
import type { HabitCost, StrategyResult } from "../strategy.ts";
import { barOf, MOST_BARS, rounded, type Slide } from "./slide.ts";
import { figure, gap, type Voice } from "./voice.ts";

export function costliestFirst({ habits }: StrategyResult): HabitCost[] {
  return habits.toSorted(
    (a, b) => (b.cost?.value ?? -Number.MAX_VALUE) - (a.cost?.value ?? -Number.MAX_VALUE),
  );
}

export function strategySlide(result: StrategyResult, { say, language }: Voice): Slide {
  const habits = costliestFirst(result).slice(0, MOST_BARS);
  const { habit, cost } = habits[0]!;
  const costs = verdictOn(cost) === "more";
  return {
    sentence: costs
      ? say("slide.habits.costs", {
          habit: say(`habit.${habit}`),
          figure: rounded(cost!, "places", language),
        })
      : say("slide.habits.unclear"),
    caption: say("placesLost"),
    bars: habits.map(({ habit, cost }, at) => ({
      ...barOf(say(`habit.${habit}`), cost, "places", language),
      stressed: costs && at === 0,
    })),
  };
}

export function habitReading(
  { habit, cost, changes, costWhenChanged }: HabitCost,
  { say, language }: Voice,
): string {
  const name = say(`habit.${habit}`);
  const verdict = verdictOn(cost);
  const onCost = cost
    ? say(`cost.${verdict}`, { habit: name, gap: gap(cost, "places", language) })
    : say("tooFew", { subject: name });
  if (!changes?.value) return onCost;
  const onChanges = say(verdict === "more" ? "costWhenChanged" : "changes", {
    figure: figure(changes, "share", language),
    cost: figure(costWhenChanged, "places", language),
  });
  return `${onCost} ${onChanges}`;
}
