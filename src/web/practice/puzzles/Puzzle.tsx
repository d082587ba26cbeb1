import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isTablePuzzle } from "../../../practice/puzzles/table-puzzle.ts";
import { lazy } from "../../ui/lazy.tsx";
import { EndingPuzzle } from "./EndingPuzzle.tsx";
import { openNext, type Series, seriesNamed } from "./series.ts";

// It needs the expert's weights on the page.
const TablePuzzle = lazy(async () => (await import("./TablePuzzle.tsx")).TablePuzzle);

/** `which` is a puzzle's id, or a series. An id may be followed by the series to go `on` with. */
export function Puzzle({ which, on }: { which: string; on: string | undefined }): JSX.Element {
  const series = seriesNamed(which);
  if (series) return <Next series={series} />;
  const Solving = isTablePuzzle(which) ? TablePuzzle : EndingPuzzle;
  return <Solving id={which.toLowerCase()} series={seriesNamed(on) ?? "next"} />;
}

function Next({ series }: { series: Series }): null {
  useLayoutEffect(() => openNext(series), []);
  return null;
}
