import type { JSX } from "preact";
import { mobilityCsv, seatingCsv, strategyCsv } from "../../lab/csv.ts";
import type { Mobility, MobilityResult } from "../../lab/mobility.ts";
import {
  comparisonReadings,
  inOrder,
  measureReading,
  measuresFor,
  tableName,
} from "../../lab/readings/mobility.ts";
import { seatingReadings } from "../../lab/readings/seating.ts";
import { costliestFirst, habitReading } from "../../lab/readings/strategy.ts";
import { decimal, figureParts } from "../../lab/readings/voice.ts";
import type { SeatingResult } from "../../lab/seating.ts";
import { SEATINGS } from "../../rules/seating.ts";
import t from "../platform/languages/texts/lab.ts";
import { Panel } from "../ui/Panel.tsx";
import { SaveButton } from "../ui/SaveButton.tsx";
import { Grid, RankGrid } from "./Grids.tsx";
import { Readings } from "./Readings.tsx";
import type { Report } from "./request.ts";
import { say, voice } from "./voice.ts";

function csvOf({ study, result }: Report): string {
  if (study === "seating") return seatingCsv(result);
  return study === "mobility" ? mobilityCsv(result) : strategyCsv(result);
}

/** All that lies behind a slide. */
export function Figures({ report, players }: { report: Report; players: number }): JSX.Element {
  return (
    <>
      <p>{t(`method.${report.study}`)}</p>
      {report.study === "mobility" && <MobilityFigures result={report.result} />}
      {report.study === "strategy" && (
        <Readings lines={costliestFirst(report.result).map((cost) => habitReading(cost, voice))} />
      )}
      {report.study === "seating" && <SeatingFigures sizes={report.result} players={players} />}
      {report.study !== "seating" && <p class="soft small">{say("margins")}</p>}
      <SaveButton file={() => new File([csvOf(report)], `dalmuti-${report.study}.csv`, { type: "text/csv" })}>
        {t("csv")}
      </SaveButton>
    </>
  );
}

function MobilityFigures({ result }: { result: MobilityResult }): JSX.Element {
  const nameOf = ({ scenario }: Mobility): string => tableName(result, scenario, voice);
  const cellsOf = ({ transitions }: Mobility): { share: number; text: JSX.Element }[][] =>
    transitions.map((row) =>
      row.map((chance) => ({
        share: chance?.value ?? 0,
        text: (
          <>
            {chance ? Math.round(100 * chance.value) : "–"}{" "}
            <small>{chance && figureParts(chance, "share", voice.language)[1]}</small>
          </>
        ),
      })),
    );
  return (
    <>
      <Readings lines={comparisonReadings(result, voice)} />
      <div class="lab-grids">
        {inOrder(result).map((table, at) => (
          <Panel key={at}>
            <h2>{nameOf(table)}</h2>
            <RankGrid caption={t("grid.shares", { table: nameOf(table) })} cells={cellsOf(table)} />
            <Readings lines={measuresFor(result).map((name) => measureReading(table, name, voice))} />
          </Panel>
        ))}
      </div>
    </>
  );
}

function SeatingFigures({ sizes, players }: { sizes: SeatingResult; players: number }): JSX.Element {
  const chosen = sizes.find((size) => size.players === players);
  return (
    <>
      {chosen && <Readings lines={seatingReadings(players, chosen, voice)} />}
      <Grid
        caption={say("seating.movers")}
        columns={[t("field.players"), ...SEATINGS.map((seating) => say(`seating.${seating}`))]}
        rows={sizes.map((size) => [
          size.players,
          ...SEATINGS.map((seating) => decimal(size[seating].mean, 2, voice.language)),
        ])}
      />
    </>
  );
}
