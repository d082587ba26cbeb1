import "./slide.css";
import type { JSX } from "preact";
import type { Bar } from "../../lab/readings/slide.ts";
import { classes } from "../ui/classes.ts";

/** Figures with their margins. The labels are ordinary text, so they wrap on a phone and can be read aloud. */
export function Bars({ bars }: { bars: Bar[] }): JSX.Element {
  const known = bars.flatMap(({ reach }) => reach ?? []);
  const low = Math.min(0, ...known.map(({ low }) => low));
  const high = Math.max(0, ...known.map(({ high }) => high), ...bars.map(({ luck = 0 }) => luck));
  const share = (length: number): string => `${(100 * length) / (high - low || 1)}%`;
  const span = (from: number, to: number): Record<string, string> => ({
    left: share(Math.min(from, to) - low),
    width: share(Math.abs(to - from)),
  });
  return (
    <ul class="bars plain-list">
      {bars.map(({ name, figure, margin, reach, luck, stressed }) => (
        <li key={name} class={classes(stressed && "bars-stressed")}>
          <span>{name}</span>{" "}
          <span class="bars-figure">
            <b>{figure}</b> <small>{margin}</small>
          </span>
          <div>
            {reach && <i style={span(0, reach.value)} />}
            {reach && reach.high > reach.low && <i class="bars-margin" style={span(reach.low, reach.high)} />}
            {luck !== undefined && <i class="bars-luck" style={span(luck, luck)} />}
          </div>
        </li>
      ))}
    </ul>
  );
}
