import * as Plot from "@observablehq/plot";
import type { JSX } from "preact";
import type { Estimate } from "../../lab/estimates.ts";
import { figure, type Unit } from "../../lab/readings/voice.ts";
import { language } from "../platform/languages/text.ts";
import { PlotFigure } from "../ui/PlotFigure.tsx";

interface BarsProps {
  bars: { name: string; estimate: Estimate | null }[];
  unit: Unit;
  /** Gives several charts one scale. */
  upTo?: number;
}

/** Estimates with their margins. Each name has a line to itself, so that a phone has room for it. */
export function Bars({ bars, unit, upTo }: BarsProps): JSX.Element {
  const rows = bars.map(({ name, estimate }) => {
    const { value, margin } = estimate ?? { value: 0, margin: 0 };
    return {
      name,
      value,
      low: value - margin,
      high: value + margin,
      text: figure(estimate, unit, language.value),
    };
  });
  const options = (): Plot.PlotOptions => ({
    height: rows.length * 46 + 4,
    margin: 2,
    x: { axis: null, zero: true, domain: upTo === undefined ? undefined : [0, upTo] },
    y: { axis: null, domain: rows.map(({ name }) => name), padding: 0 },
    marks: [
      Plot.barX(rows, { x: "value", y: "name", fill: "var(--gold)", insetTop: 24, insetBottom: 6 }),
      Plot.ruleY(rows, { x1: "low", x2: "high", y: "name", dy: 9, strokeWidth: 1.5, marker: "tick" }),
      Plot.text(rows, { text: "name", y: "name", frameAnchor: "left", dy: -10, fontSize: 15 }),
      Plot.text(rows, {
        text: "text",
        y: "name",
        frameAnchor: "right",
        dy: -10,
        fontSize: 15,
        fontWeight: 800,
      }),
    ],
  });
  return <PlotFigure label={rows.map(({ name, text }) => `${name}: ${text}`).join("; ")} options={options} />;
}
