import * as Plot from "@observablehq/plot";
import type { JSX } from "preact";
import t from "../platform/languages/texts/recap.ts";
import { Name } from "../ui/Name.tsx";
import { PlotFigure } from "../ui/PlotFigure.tsx";
import { type Fortune, meanPlace, type Result, unbrokenRuns } from "./evening.ts";

interface ChartProps {
  fortunes: Fortune[];
  first: number;
  last: number;
}

/** Beyond these, crossing lines are a tangle on a phone, and each person gets a lane of their own. */
const MAX_LINES = 8;
const MAX_LINE_HANDS = 8;

const ROW_HEIGHT = 34;
const NAME_WIDTH = 92;

export function RankChart(props: ChartProps): JSX.Element {
  const few = props.fortunes.length <= MAX_LINES && props.last - props.first < MAX_LINE_HANDS;
  return few ? <CrossingLines {...props} /> : <Lanes {...props} />;
}

function CrossingLines({ fortunes, first, last }: ChartProps): JSX.Element {
  const ranks = Math.max(...fortunes.flatMap(({ results }) => results.map(({ players }) => players)));
  const at = { x: "hand", y: "place" };
  const marks = fortunes.flatMap(({ name, results }, index) => {
    const colour = `var(--line-${index})`;
    const [opening] = results as [Result];
    const drawn = opening.hand === first ? [{ ...opening, hand: first - 1, place: opening.dealtAt }] : [];
    const points = [...drawn, ...results];
    const end = results.at(-1)!;
    const label = {
      ...at,
      text: () => name,
      fill: colour,
      fontWeight: 700,
      textOverflow: "ellipsis" as const,
    };
    return [
      unbrokenRuns(points).map((run) =>
        Plot.line(run, { ...at, stroke: colour, strokeWidth: 3, curve: "bump-x" }),
      ),
      Plot.dot(points, { ...at, fill: colour, stroke: "var(--surface)", r: 6 }),
      end.hand === last
        ? Plot.text([end], { ...label, textAnchor: "start", dx: 10, lineWidth: 5.5 })
        : Plot.text([end], { ...label, dy: -15, lineWidth: 5, stroke: "var(--surface)", strokeWidth: 5 }),
    ];
  });
  const options = (): Plot.PlotOptions => ({
    height: ranks * ROW_HEIGHT + 44,
    marginLeft: 34,
    marginRight: NAME_WIDTH,
    marginBottom: 44,
    x: {
      label: t("handAxis"),
      labelAnchor: "center",
      labelArrow: false,
      interval: 1,
      ticks: Array.from({ length: last - first + 2 }, (_, i) => first - 1 + i),
      tickFormat: (hand: number) => (hand < first ? t("start") : String(hand)),
      tickSize: 0,
      tickPadding: 12,
    },
    y: {
      label: null,
      type: "point",
      domain: Array.from({ length: ranks }, (_, i) => i + 1),
      padding: 0,
      tickSize: 0,
      tickPadding: 16,
      grid: true,
    },
    marks,
  });
  return <PlotFigure label={t("chart")} options={options} />;
}

function Lanes({ fortunes, first, last }: ChartProps): JSX.Element {
  const hands = last - first + 1;
  const lane =
    (results: Result[], withAxis: boolean) =>
    (width: number): Plot.PlotOptions => ({
      height: withAxis ? 52 : 28,
      margin: 0,
      marginBottom: withAxis ? 24 : 0,
      x: {
        domain: [first - 0.5, last + 0.5],
        axis: withAxis ? "bottom" : null,
        label: null,
        ticks: Math.min(hands, 6),
        tickFormat: "d",
      },
      y: { domain: [0, 1], axis: null },
      marks: [
        Plot.frame({ fill: "var(--hover)" }),
        Plot.rectY(results, {
          x1: ({ hand }: Result) => hand - 0.5,
          x2: ({ hand }: Result) => hand + 0.5,
          y: ({ place, players }: Result) => (players + 1 - place) / players,
          fill: ({ place }: Result) => (place === 1 ? "var(--gold)" : "var(--link)"),
          insetRight: width / hands > 5 ? 1 : 0,
          shapeRendering: "crispEdges",
        }),
      ],
    });
  return (
    <>
      <p class="soft small">{t("lanes")}</p>
      <ul class="recap-lanes plain-list">
        {fortunes.map((fortune, index) => (
          <li key={fortune.id}>
            <p>
              <Name>{fortune.name}</Name>
              <span class="soft">{t("meanPlace", { place: meanPlace(fortune) })}</span>
            </p>
            <PlotFigure label={t("chart")} options={lane(fortune.results, index === fortunes.length - 1)} />
          </li>
        ))}
      </ul>
    </>
  );
}
