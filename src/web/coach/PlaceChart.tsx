import * as Plot from "@observablehq/plot";
import type { JSX } from "preact";
import type { Verdict } from "../../bots/coach/review.ts";
import { decimal } from "../../lab/readings/voice.ts";
import { language } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/coach.ts";
import { PlotFigure } from "../ui/PlotFigure.tsx";

interface ChartProps {
  verdicts: Verdict[];
  marked: Verdict[];
  players: number;
}

/** The place to be expected after each choice. */
export function PlaceChart({ verdicts, marked, players }: ChartProps): JSX.Element {
  const at = { x: (verdict: Verdict) => verdicts.indexOf(verdict) + 1, y: "expectedPlace" };
  const options = (): Plot.PlotOptions => ({
    height: 180,
    marginLeft: 28,
    marginBottom: 40,
    x: {
      domain: [1, Math.max(2, verdicts.length)],
      interval: 1,
      tickFormat: "d",
      label: t("review.axis"),
      labelAnchor: "center",
      labelArrow: false,
    },
    y: { domain: [players, 1], ticks: Math.min(players - 1, 6), tickFormat: "d", grid: true, label: null },
    marks: [
      Plot.line(verdicts, { ...at, stroke: "var(--link)", strokeWidth: 2.5, marker: "dot" }),
      Plot.dot(marked, { ...at, r: 7, stroke: "var(--danger)", strokeWidth: 2.5 }),
    ],
  });
  const places = verdicts.map(({ expectedPlace }) => decimal(expectedPlace, 1, language.value));
  return <PlotFigure label={`${t("review.chartTitle")}: ${places.join("; ")}`} options={options} />;
}
