import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { winningLine } from "../endings/perfect.ts";
import { runFrom } from "../endings/runs.ts";
import { Solver } from "../endings/solver.ts";
import { expert } from "../expert.ts";
import { certaintiesOf, endingOf } from "../knowledge.ts";
import { favouritesOf } from "../network/trained.ts";
import { type Reason, reasonsFor } from "./reasons.ts";

export interface Advice {
  move: Move;
  reason: Reason;
  /** With two players left, what the move comes to if both play their best. Null unless that is proved. */
  outcome: "wins" | "loses" | null;
}

/** Every legal move, the expert's choice first and losing moves last. No two are given the same reason. */
export function hint(view: View): Advice[] {
  const best = expert(view);
  const moves = favouritesOf(view).map(({ move }) => move);
  const { outcomes, proof } = solve(view, moves, best);
  const standing = (move: Move): number => (move === best ? 0 : outcomes.get(move) === "loses" ? 2 : 1);
  const given = new Set<string>();
  return moves
    .toSorted((a, b) => standing(a) - standing(b))
    .map((move) => {
      const reason = (move === best && proof) || reasonsFor(view, move).find((one) => !given.has(gist(one)))!;
      given.add(gist(reason));
      return { move, reason, outcome: outcomes.get(move) ?? null };
    });
}

/** Reasons that differ only in their line say the same. */
const gist = (reason: Reason): string => JSON.stringify({ ...reason, line: undefined });

interface Solved {
  outcomes: Map<Move, Advice["outcome"]>;
  /** What the solver has to say for the best move. */
  proof: Reason | null;
}

/** It takes the moves in the expert's order, so that in a big ending it gives up where the expert did. */
function solve(view: View, moves: readonly Move[], best: Move): Solved {
  const outcomes: Solved["outcomes"] = new Map();
  const ending = endingOf(view);
  if (!ending) return { outcomes, proof: null };
  const solver = new Solver(ending);
  const known = certaintiesOf(view);
  for (const move of moves) {
    const wins = runFrom(known, move) !== null || solver.wins(ending, move);
    outcomes.set(move, wins === null ? null : wins ? "wins" : "loses");
  }
  const line = outcomes.get(best) === "wins" ? winningLine(solver, ending, best) : [];
  if (line.length > 1) return { outcomes, proof: { code: "winsByForce", line } };
  const isLost = moves.length > 1 && moves.every((move) => outcomes.get(move) === "loses");
  return { outcomes, proof: isLost ? { code: "bestChance" } : null };
}
