import { verdictOn } from "../estimates.ts";
import type { HabitCost, StrategyResult } from "../strategy.ts";
import { figure, gap, type Voice } from "./voice.ts";

export function costliestFirst({ habits }: StrategyResult): HabitCost[] {
  return habits.toSorted(
    (a, b) => (b.cost?.value ?? -Number.MAX_VALUE) - (a.cost?.value ?? -Number.MAX_VALUE),
  );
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
