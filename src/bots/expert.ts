import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import { perfectMove } from "./endings/perfect.ts";
import { startOfRun } from "./endings/runs.ts";
import { certaintiesOf, endingOf, isAccountedFor } from "./knowledge.ts";
import { favouritesOf } from "./network/trained.ts";
import { race } from "./search/race.ts";

/** Exact where it can be, with runs and endings of two. Elsewhere its network proposes, and search decides. */
export function expert(view: View): Move {
  const run = startOfRun(certaintiesOf(view), view.legalMoves);
  if (run) return run;
  const favourites = favouritesOf(view);
  const moves = favourites.map(({ move }) => move);
  if (view.phase !== "play" || moves.length === 1 || !isAccountedFor(view)) return moves[0]!;
  const ending = endingOf(view);
  return ending ? perfectMove(ending, moves) : race(view, favourites);
}
