import "./bars.css";
import type { JSX } from "preact";
import type { Estimate } from "../../lab/estimates.ts";
import { figure, type Unit } from "../../lab/readings/voice.ts";
import { language } from "../platform/languages/text.ts";

interface BarsProps {
  bars: { name: string; estimate: Estimate | null }[];
  unit: Unit;
  /** Gives several charts one scale. */
  upTo?: number;
}

/** Estimates with their margins. The labels are ordinary text, so they wrap on a phone and can be read aloud. */
export function Bars({ bars, unit, upTo = 0 }: BarsProps): JSX.Element {
  const known = bars.flatMap(({ estimate }) => estimate ?? []);
  const low = Math.min(0, ...known.map(({ value, margin }) => value - margin));
  const high = Math.max(upTo, ...known.map(({ value, margin }) => value + margin));
  const share = (length: number): string => `${(100 * length) / (high - low || 1)}%`;
  const span = (from: number, to: number): Record<string, string> => ({
    left: share(Math.min(from, to) - low),
    width: share(Math.abs(to - from)),
  });
  return (
    <ul class="bars plain-list">
      {bars.map(({ name, estimate }) => (
        <li key={name}>
          <span>{name}</span> <b>{figure(estimate, unit, language.value)}</b>
          {estimate && (
            <div>
              <i style={span(0, estimate.value)} />
              <i
                class="bars-margin"
                style={span(estimate.value - estimate.margin, estimate.value + estimate.margin)}
              />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
