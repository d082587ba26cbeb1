import "./grids.css";
import type { JSX } from "preact";

export function Readings({ lines }: { lines: string[] }): JSX.Element {
  return (
    <ul class="lab-readings">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
