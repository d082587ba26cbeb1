import * as Plot from "@observablehq/plot";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mobilityCsv, seatingCsv, strategyCsv } from "../../lab/csv.ts";
import { seatingReadings } from "../../lab/readings/seating.ts";
import { costliestFirst, habitReading } from "../../lab/readings/strategy.ts";
import type { SeatingResult } from "../../lab/seating.ts";
import type { StrategyOptions, StrategyResult } from "../../lab/strategy.ts";
import { DEFAULTS, LIMITS, type Played } from "../../lab/study.ts";
import type { HIGHEST_RANKS } from "../../rules/options.ts";
import { SEATINGS } from "../../rules/seating.ts";
import t from "../platform/languages/texts/lab.ts";
import { levelName } from "../platform/languages/words.ts";
import { Stepper } from "../ui/fields/Stepper.tsx";
import { Panel } from "../ui/Panel.tsx";
import { PlotFigure } from "../ui/PlotFigure.tsx";
import { SaveButton } from "../ui/SaveButton.tsx";
import { Bars } from "./Bars.tsx";
import { MobilityFindings } from "./MobilityFindings.tsx";
import { Readings } from "./Readings.tsx";
import type { Report } from "./request.ts";
import { say, voice } from "./voice.ts";

function csvOf({ study, result }: Report): string {
  return study === "mobility"
    ? mobilityCsv(result)
    : study === "strategy"
      ? strategyCsv(result)
      : seatingCsv(result);
}

export function Findings({ report }: { report: Report }): JSX.Element {
  return (
    <>
      {report.study !== "seating" && <Conditions result={report.result} />}
      {report.study === "mobility" && <MobilityFindings result={report.result} />}
      {report.study === "strategy" && <StrategyFindings result={report.result} />}
      {report.study === "seating" && <SeatingFindings sizes={report.result} />}
      {report.study !== "seating" && <p class="soft small">{say("margins")}</p>}
      <SaveButton file={() => new File([csvOf(report)], `dalmuti-${report.study}.csv`, { type: "text/csv" })}>
        {t("csv")}
      </SaveButton>
    </>
  );
}

/** What was run, which the form above may no longer show. */
function Conditions({ result }: { result: Played & { options: StrategyOptions } }): JSX.Element {
  const { players, bots, taxes, highestRank, seed } = result.options;
  const parts = [
    say("table.players", { players }),
    `${t("field.bots")}: ${levelName(bots)}`,
    say(`table.${taxes}`),
    say(`table.deck${highestRank as (typeof HIGHEST_RANKS)[number]}`),
    `${t("field.seed")} ${seed}`,
  ];
  return (
    <div class="soft small">
      <p>{parts.join(" · ")}</p>
      {result.expertSearches === false && <p>{say("quickExpert")}</p>}
    </div>
  );
}

function StrategyFindings({ result }: { result: StrategyResult }): JSX.Element {
  const habits = costliestFirst(result);
  return (
    <Panel title={t("placesLost")}>
      <Bars
        unit="places"
        bars={habits.map(({ habit, cost }) => ({ name: say(`habit.${habit}`), estimate: cost }))}
      />
      <Readings lines={habits.map((cost) => habitReading(cost, voice))} />
    </Panel>
  );
}

function SeatingFindings({ sizes }: { sizes: SeatingResult }): JSX.Element {
  const [players, setPlayers] = useState<number>(DEFAULTS.players);
  const chosen = sizes.find((size) => size.players === players);
  const options = (): Plot.PlotOptions => ({
    height: 260,
    marginLeft: 28,
    marginBottom: 42,
    x: {
      label: t("field.players"),
      domain: Object.values(LIMITS.seatingPlayers),
      tickFormat: "d",
      ticks: 8,
      labelAnchor: "center",
      labelArrow: false,
    },
    y: { label: null, grid: true, zero: true, ticks: 7 },
    marks: SEATINGS.flatMap((seating, index) => {
      const colour = ["var(--danger)", "var(--link)"][index];
      const at = { x: "players", y: (size: SeatingResult[number]) => size[seating].mean };
      return [
        Plot.line(sizes, { ...at, stroke: colour, strokeWidth: 2.5, marker: "dot" }),
        Plot.text([say(`seating.${seating}`)], {
          frameAnchor: "top-left",
          dx: 8,
          dy: 6 + 20 * index,
          fill: colour,
          fontWeight: 800,
          fontSize: 16,
        }),
      ];
    }),
  });
  return (
    <Panel title={t("movers")}>
      <PlotFigure label={t("movers")} options={options} />
      <Stepper label={t("field.players")} value={players} {...LIMITS.seatingPlayers} onChange={setPlayers} />
      {chosen && <Readings lines={seatingReadings(players, chosen, voice)} />}
    </Panel>
  );
}
