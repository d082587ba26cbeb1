import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Kind, kindNamed } from "../../../practice/puzzles/kinds.ts";
import { isTablePuzzle } from "../../../practice/puzzles/table-puzzle.ts";
import { lazy } from "../../ui/lazy.tsx";
import { EndingPuzzle } from "./EndingPuzzle.tsx";
import { openNext } from "./series.ts";

// It needs the expert's weights on the page.
const TablePuzzle = lazy(async () => (await import("./TablePuzzle.tsx")).TablePuzzle);

/** `which` is a puzzle's id, or a kind, or `next` for any kind. An id may be followed by the kind to go `on` with. */
export function Puzzle({ which, on }: { which: string; on: string | undefined }): JSX.Element {
  if (which === "next" || kindNamed(which)) return <Next kind={kindNamed(which)} />;
  const Solving = isTablePuzzle(which) ? TablePuzzle : EndingPuzzle;
  return <Solving id={which.toLowerCase()} kind={kindNamed(on)} />;
}

function Next({ kind }: { kind: Kind | undefined }): null {
  useLayoutEffect(() => openNext(kind), []);
  return null;
}
