import { mobilityCsv, seatingCsv, strategyCsv } from "../../lab/csv.ts";
import {
  type Mobility,
  type MobilityOptions,
  type MobilityResult,
  mobilityStudy,
} from "../../lab/mobility.ts";
import {
  comparisonReadings,
  inOrder,
  measureReading,
  measuresFor,
  tableName,
  UNITS,
} from "../../lab/readings/mobility.ts";
import { mobilitySlide } from "../../lab/readings/mobility-slide.ts";
import { seatingReadings } from "../../lab/readings/seating.ts";
import { costliestFirst, habitReading, strategySlide } from "../../lab/readings/strategy.ts";
import { ENGLISH, figure } from "../../lab/readings/voice.ts";
import { COMPARISONS } from "../../lab/scenarios.ts";
import { moversAt } from "../../lab/seating.ts";
import { type StrategyOptions, strategyStudy } from "../../lab/strategy.ts";
import type { Played, Study } from "../../lab/study.ts";
import { SEATINGS } from "../../rules/seating.ts";
import { columns } from "../../text/terminal.ts";
import { showProgress } from "../output/progress.ts";
import { type Format, indented, report } from "../output/study.ts";
import { counted, rulesInWords, t, transitionTable } from "../output/words.ts";
import { withBotsAtHand } from "./bots/at-hand.ts";
import type { TimeLimits } from "./bots/command-bot.ts";

const { say } = ENGLISH;
const SIDE_BY_SIDE = 5;

export async function mobility(
  { moveTime, startTime, ...options }: MobilityOptions & TimeLimits,
  format: Format,
): Promise<void> {
  const result = await withBotsAtHand({ moveTime, startTime, seed: options.seed }, async (load) =>
    finish(await mobilityStudy(options, load)),
  );
  const readingsOf = (table: Mobility): string[] =>
    measuresFor(result).map((name) => measureReading(table, name, ENGLISH));
  const nameOf = ({ scenario }: Mobility): string => tableName(result, scenario, ENGLISH);
  const readings = comparisonReadings(result, ENGLISH);
  const tables = result.tables.map((table) => ({
    name: nameOf(table),
    ...table,
    readings: readingsOf(table),
  }));
  const { sentence } = mobilitySlide(result, ENGLISH);
  await report(format, { ...result, tables, readings, sentence }, mobilityCsv(result), [
    sentence,
    heading(result),
    ...inOrder(result).flatMap((table) => [nameOf(table), transitions(table), indented(readingsOf(table))]),
    ...(options.compare
      ? [t("study.sideBySide"), sideBySide(result), indented(readings)]
      : [t("study.compare", { comparisons: COMPARISONS.join(", ") })]),
    say("margins"),
  ]);
}

export async function strategy(
  { moveTime, startTime, ...options }: StrategyOptions & TimeLimits,
  format: Format,
): Promise<void> {
  const result = await withBotsAtHand({ moveTime, startTime, seed: options.seed }, async (load) =>
    finish(await strategyStudy(options, load)),
  );
  const habits = result.habits.map((cost) => ({ ...cost, reading: habitReading(cost, ENGLISH) }));
  const sorted = costliestFirst(result);
  const rows = sorted.map(({ habit, cost, changes, costWhenChanged }) => [
    say(`habit.${habit}`),
    figure(cost, "places", "en"),
    figure(changes, "share", "en"),
    figure(costWhenChanged, "places", "en"),
  ]);
  const { sentence } = strategySlide(result, ENGLISH);
  await report(format, { ...result, habits, sentence }, strategyCsv(result), [
    sentence,
    `${heading(result)} ${t("study.inTurn")}`,
    columns([[t("study.habit"), t("study.cost"), t("study.changes"), t("study.costWhenChanged")], ...rows]),
    indented(sorted.map((cost) => habitReading(cost, ENGLISH))),
    say("margins"),
  ]);
}

export async function seating(players: number, format: Format): Promise<void> {
  const movers = moversAt(players);
  const rows = movers.standard.orders.map((_, moving) => [
    t("study.orders", { moving }),
    ...SEATINGS.map((seating) => movers[seating].orders[moving]!.toLocaleString("en")),
  ]);
  await report(format, movers, seatingCsv([{ players, ...movers }]), [
    columns([
      [counted(players, "player"), ...SEATINGS.map((seating) => say(`seating.${seating}`))],
      // One person cannot change chairs alone.
      ...rows.toSpliced(1, 1),
      [t("study.mean"), ...SEATINGS.map((seating) => movers[seating].mean.toFixed(3))],
      [t("study.most"), ...SEATINGS.map((seating) => String(movers[seating].max))],
    ]),
    indented(seatingReadings(players, movers, ENGLISH)),
  ]);
}

function finish<Result>(study: Study<Result>): Result {
  const progress = showProgress(study.steps, "deals");
  try {
    for (let done = 1; done <= study.steps; done++) {
      study.step();
      progress.update(done);
    }
  } finally {
    progress.stop();
  }
  return study.result();
}

function heading({ options, expertSearches }: { options: StrategyOptions } & Played): string {
  const table = t("study.heading", {
    ...options,
    deals: counted(options.deals, "deal"),
    rules: rulesInWords(options),
  });
  return expertSearches === false ? `${table} ${say("quickExpert")}` : table;
}

function transitions({ transitions }: Mobility): string {
  return transitionTable(
    transitions.map((chances) => chances.map((chance) => figure(chance, "share", "en"))),
  );
}

function sideBySide(result: MobilityResult): string {
  const names = measuresFor(result);
  // A column to each table suits a few, and `rules` has a dozen.
  const groups = inOrder(result).flatMap((_, at, all) =>
    at % SIDE_BY_SIDE === 0 ? [all.slice(at, at + SIDE_BY_SIDE)] : [],
  );
  return groups
    .map((tables) =>
      columns([
        ["", ...tables.map(({ scenario }) => tableName(result, scenario, ENGLISH))],
        ...names.map((name) => [
          say(`measure.${name}`),
          ...tables.map(({ measures }) => figure(measures[name], UNITS[name], "en")),
        ]),
      ]),
    )
    .join("\n\n");
}
