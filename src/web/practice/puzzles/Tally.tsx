import "./puzzles.css";
import type { JSX } from "preact";
import type { Standing } from "../../../practice/puzzles/next.ts";
import t from "../../platform/languages/texts/practice.ts";

/** How many puzzles of these kinds are solved, and how many are waiting. */
export function Tally({ standings }: { standings: Standing[] }): JSX.Element | null {
  const all = standings.flatMap(({ ids }) => ids).length;
  const solved = standings.flatMap(({ tried }) => tried).filter(({ solved }) => solved).length;
  const [due, thrown] = (["due", "thrown"] as const).map(
    (what) => standings.flatMap((one) => one[what]).length,
  );
  const parts = [
    solved && t("puzzle.solvedCount", { solved, all }),
    due && t("puzzle.due", { count: due }),
    thrown && t("puzzle.own", { count: thrown }),
  ].filter(Boolean);
  return parts.length > 0 ? <span class="soft small puzzle-tally">{parts.join(" · ")}</span> : null;
}
