import * as Plot from "@observablehq/plot";
import type { JSX } from "preact";
import type { Mobility, MobilityResult } from "../../lab/mobility.ts";
import {
  comparisonReadings,
  inOrder,
  measureReading,
  measuresFor,
  tableName,
} from "../../lab/readings/mobility.ts";
import { figureParts } from "../../lab/readings/voice.ts";
import { language } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/lab.ts";
import { Panel } from "../ui/Panel.tsx";
import { PlotFigure } from "../ui/PlotFigure.tsx";
import { Bars } from "./Bars.tsx";
import { Readings } from "./Readings.tsx";
import { say, voice } from "./voice.ts";

export function MobilityFindings({ result }: { result: MobilityResult }): JSX.Element {
  const tables = inOrder(result);
  const nameOf = ({ scenario }: Mobility): string => tableName(result, scenario, voice);
  const { compare } = result.options;
  const headline = compare === "cheating" ? "staysPeon" : compare === "skill" ? "throneShare" : "keepsThrone";
  return (
    <>
      <Panel title={say(`measure.${headline}`)}>
        <Bars
          unit="share"
          bars={tables.map((table) => ({ name: nameOf(table), estimate: table.measures[headline] }))}
        />
        <Readings lines={comparisonReadings(result, voice)} />
      </Panel>
      <div class="lab-tables">
        {tables.map((table) => (
          <Panel key={nameOf(table)} title={nameOf(table)}>
            <HeatMap table={table} />
            <Readings lines={measuresFor(result).map((name) => measureReading(table, name, voice))} />
          </Panel>
        ))}
      </div>
    </>
  );
}

function HeatMap({ table: { transitions } }: { table: Mobility }): JSX.Element {
  const size = transitions.length;
  const cells = transitions.flatMap((row, rank) =>
    row.flatMap((chance, place) => (chance ? [{ rank: rank + 1, place: place + 1, chance }] : [])),
  );
  type Cell = (typeof cells)[number];
  const at = { x: "place", y: "rank" };
  const margin = ({ chance }: Cell): string => figureParts(chance, "share", language.value)[1];
  const percent = ({ chance }: Cell): string => `${Math.round(100 * chance.value)}`;
  const options = (width: number): Plot.PlotOptions => {
    const roomy = width / size > 46;
    return {
      height: Math.min(width, size * 44 + 44),
      marginTop: 40,
      marginLeft: 42,
      marginRight: 0,
      marginBottom: 0,
      padding: 0.04,
      x: { axis: "top", label: t("heat.place"), tickSize: 0 },
      y: { label: t("heat.rank"), tickSize: 0 },
      color: {
        type: "linear",
        domain: [0, Math.min(1, 3.5 / size)],
        range: ["#fbf3df", "#e58a4a"],
        clamp: true,
      },
      marks: [
        Plot.cell(cells, {
          ...at,
          fill: ({ chance }: Cell) => chance.value,
          title: (cell: Cell) => `${percent(cell)}% ${margin(cell)}`,
        }),
        Plot.text(cells, {
          ...at,
          text: percent,
          fill: "#2a1c12",
          fontWeight: 800,
          dy: roomy ? -6 : 0,
          pointerEvents: "none",
        }),
        roomy
          ? Plot.text(cells, {
              ...at,
              text: margin,
              fill: "#2a1c12",
              fontSize: 12,
              dy: 9,
              pointerEvents: "none",
            })
          : null,
      ],
    };
  };
  const label = cells
    .map((cell) => t("heat.cell", { rank: cell.rank, place: cell.place, percent: percent(cell) }))
    .join("; ");
  return <PlotFigure label={label} options={options} />;
}
