import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { winningLine } from "../endings/perfect.ts";
import { runFrom } from "../endings/runs.ts";
import { Solver } from "../endings/solver.ts";
import { expert } from "../expert.ts";
import { certaintiesOf, endingOf } from "../knowledge.ts";
import { favouritesOf } from "../network/trained.ts";

export interface Advice {
  move: Move;
  /** With two players left, what the move comes to if both play their best. Null unless that is proved. */
  outcome: "wins" | "loses" | null;
  /** How the expert's move goes on, where it is proved to take me out next. Null for the other moves. */
  line: readonly Move[] | null;
}

/** Every legal move, the expert's choice first and losing moves last. */
export function hint(view: View): Advice[] {
  const best = expert(view);
  const known = certaintiesOf(view);
  const ending = endingOf(view);
  const solver = ending && new Solver(ending);
  // The moves are taken in the expert's order, so that in a big ending the solver gives up where the expert's did.
  const advice = favouritesOf(view).map(({ move }): Advice => {
    const wins = solver && (runFrom(known, move) !== null || solver.wins(ending, move));
    return { move, outcome: wins === null ? null : wins ? "wins" : "loses", line: null };
  });
  const standing = ({ move, outcome }: Advice): number => (move === best ? 0 : outcome === "loses" ? 2 : 1);
  const first = advice.sort((a, b) => standing(a) - standing(b))[0]!;
  first.line = solver && first.outcome === "wins" ? winningLine(solver, ending, best) : runFrom(known, best);
  return advice;
}
