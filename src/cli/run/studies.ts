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
import { seatingReadings } from "../../lab/readings/seating.ts";
import { costliestFirst, habitReading } from "../../lab/readings/strategy.ts";
import { ENGLISH, figure } from "../../lab/readings/voice.ts";
import { COMPARISONS } from "../../lab/scenarios.ts";
import { moversAt } from "../../lab/seating.ts";
import { type StrategyOptions, strategyStudy } from "../../lab/strategy.ts";
import type { Played, Study } from "../../lab/study.ts";
import { SEATINGS } from "../../rules/seating.ts";
import { columns } from "../../text/terminal.ts";
import { print } from "../output/output.ts";
import { showProgress } from "../output/progress.ts";
import { counted, rulesInWords, t, transitionTable } from "../output/words.ts";

export interface Format {
  json?: boolean;
  csv?: boolean;
}

const { say } = ENGLISH;

export async function mobility(options: MobilityOptions, format: Format): Promise<void> {
  const result = finish(await mobilityStudy(options));
  const readingsOf = (table: Mobility): string[] =>
    measuresFor(result).map((name) => measureReading(table, name, ENGLISH));
  const nameOf = ({ scenario }: Mobility): string => tableName(result, scenario, ENGLISH);
  const readings = comparisonReadings(result, ENGLISH);
  const tables = result.tables.map((table) => ({
    name: nameOf(table),
    ...table,
    readings: readingsOf(table),
  }));
  await report(format, { ...result, tables, readings }, mobilityCsv(result), [
    heading(result),
    ...inOrder(result).flatMap((table) => [nameOf(table), transitions(table), indented(readingsOf(table))]),
    ...(options.compare
      ? [t("study.sideBySide"), sideBySide(result), indented(readings)]
      : [t("study.compare", { comparisons: COMPARISONS.join(", ") })]),
    say("margins"),
  ]);
}

export async function strategy(options: StrategyOptions, format: Format): Promise<void> {
  const result = finish(await strategyStudy(options));
  const habits = result.habits.map((cost) => ({ ...cost, reading: habitReading(cost, ENGLISH) }));
  const sorted = costliestFirst(result);
  const rows = sorted.map(({ habit, cost, changes, costWhenChanged }) => [
    say(`habit.${habit}`),
    figure(cost, "places", "en"),
    figure(changes, "share", "en"),
    figure(costWhenChanged, "places", "en"),
  ]);
  await report(format, { ...result, habits }, strategyCsv(result), [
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

function report(format: Format, json: object, csv: string, paragraphs: string[]): Promise<void> {
  if (format.csv) return print([csv]);
  return print([
    `${format.json ? JSON.stringify(json) : paragraphs.join("\n\n").replaceAll("\u00A0", " ")}\n`,
  ]);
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
  const tables = inOrder(result);
  const rows = measuresFor(result).map((name) => [
    say(`measure.${name}`),
    ...tables.map(({ measures }) => figure(measures[name], UNITS[name], "en")),
  ]);
  return columns([["", ...tables.map(({ scenario }) => tableName(result, scenario, ENGLISH))], ...rows]);
}

function indented(lines: string[]): string {
  return lines.map((line) => `  ${line}`).join("\n");
}
