import * as Plot from "@observablehq/plot";
import type { JSX } from "preact";
import { TYPICAL } from "../../../bots/coach/grade.ts";
import { LEVELS, type Level } from "../../../bots/levels.ts";
import { type Point, pointsOf } from "../../../practice/grades.ts";
import type { Grade } from "../../../practice/progress.ts";
import { placesText } from "../../coach/Grade.tsx";
import { language } from "../../platform/languages/text.ts";
import t from "../../platform/languages/texts/grade.ts";
import { levelName } from "../../platform/languages/words.ts";
import { PlotFigure } from "../../ui/PlotFigure.tsx";

/** A screen reader is told the trend at so many points. */
const POINTS_TOLD = 5;

/** Easy and medium lie close together, so their names stand on either side of their lines. */
const ANCHORS: Record<Level, "top" | "middle" | "bottom"> = {
  gentle: "middle",
  easy: "top",
  medium: "bottom",
  expert: "middle",
};

/** Each hand's grade and their trend, among the levels'. The axis runs down, so that getting better goes up. */
export function GradeChart({ grades }: { grades: Grade[] }): JSX.Element {
  const { handsEach, points } = pointsOf(grades);
  const [first, last] = [points[0]!, points.at(-1)!];
  const year = new Date(first.at).getFullYear() === new Date(last.at).getFullYear() ? undefined : "numeric";
  const dateOf = ({ at }: Point): string =>
    new Date(at).toLocaleDateString(language.value, { year, month: "short", day: "numeric" });
  // One dreadful hand is drawn at the edge, and doesn't squeeze all the others.
  const worst = Math.ceil(
    Math.max(TYPICAL.gentle, ...points.map(({ places, trend }) => Math.max(trend, Math.min(places, 3)))),
  );
  const options = (): Plot.PlotOptions => ({
    height: 220,
    marginTop: 12,
    marginLeft: 24,
    marginRight: 64,
    marginBottom: 28,
    x: { axis: null, inset: 10 },
    y: {
      domain: [worst, 0],
      clamp: true,
      ticks: Math.min(worst, 6),
      tickFormat: "d",
      tickSize: 0,
      label: null,
    },
    marks: [
      Plot.ruleY(LEVELS, {
        y: (level: Level) => TYPICAL[level],
        stroke: "var(--line-strong)",
        strokeDasharray: "3 4",
      }),
      LEVELS.map((level) =>
        Plot.text([levelName(level)], {
          y: () => TYPICAL[level],
          frameAnchor: "right",
          textAnchor: "start",
          lineAnchor: ANCHORS[level],
          dx: 6,
          fill: "var(--ink-soft)",
        }),
      ),
      Plot.dot(points, { x: "hands", y: "places", r: points.length > 30 ? 2.5 : 4.5, fill: "var(--gold)" }),
      Plot.line(points, {
        x: "hands",
        y: "trend",
        stroke: "var(--link)",
        strokeWidth: 3,
        curve: "monotone-x",
      }),
      dateOf(first) === dateOf(last)
        ? Plot.text([dateOf(last)], { frameAnchor: "bottom", dy: 22 })
        : [
            Plot.text([dateOf(first)], { frameAnchor: "bottom-left", dy: 22 }),
            Plot.text([dateOf(last)], { frameAnchor: "bottom-right", dy: 22 }),
          ],
    ],
  });
  const step = Math.ceil(points.length / POINTS_TOLD);
  const told = points
    .filter((_, index) => (points.length - 1 - index) % step === 0)
    .map((point) => `${dateOf(point)}: ${placesText(point.trend)}`);
  return (
    <>
      <PlotFigure label={`${t("ladder")}. ${told.join("; ")}`} options={options} />
      <p class="soft small">{t("record.key", { count: handsEach })}</p>
    </>
  );
}
