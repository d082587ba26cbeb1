import type { Hand } from "../../rules/hand.ts";
import { legalMoves } from "../../rules/legality.ts";
import type { Move } from "../../rules/moves.ts";
import type { Player } from "../../rules/numbers.ts";
import { easyPlay } from "../easy.ts";
import { after } from "../position.ts";
import type { Solver } from "./solver.ts";

/** How many choices ahead, of either player, a trap is looked for; and the work after which looking stops. */
const MOST_CHOICES = 7;
const MOST_STEPS = 1500;
const MOST_NEW_POSITIONS = 15_000;

/** What `easy` would do: shed the worst cards that will do. */
export function obviousMove({ turn, counts, toBeat, rules }: Hand): Move {
  return easyPlay(turn, counts[turn]!, toBeat?.cards, rules);
}

/** A fallible player goes out when they can. Otherwise half the time they make the obvious move, and half any. */
export function fallibleMoves(hand: Hand): { move: Move; chance: number }[] {
  const moves = legalMoves(hand, hand.turn);
  const out = moves.find((move) => move.type === "play" && move.cards.length === hand.cardCounts[hand.turn]);
  if (out) return [{ move: out, chance: 1 }];
  const obvious = obviousMove(hand);
  return moves.map((move) => ({ move, chance: (move === obvious ? 0.5 : 0) + 0.5 / moves.length }));
}

/** Of moves that all lose, the one after which a fallible opponent most often throws the win. Ties go to the first. */
export function bestTrap(solver: Solver, ending: Hand, moves: readonly Move[]): Move {
  const me: Player = ending.turn;
  const mostPositions = solver.positions + MOST_NEW_POSITIONS;
  let steps = 0;
  let cutShort = true;
  const isSpent = (): boolean => steps > MOST_STEPS || solver.positions > mostPositions;

  /** The chance of a slip within so many choices, from a position that is lost. */
  function hope(hand: Hand, choices: number): number {
    if (hand.phase === "over" || isSpent()) return 0;
    steps++;
    const options = fallibleMoves(hand);
    const left = options.length > 1 ? choices - 1 : choices;
    if (left < 0) {
      cutShort = true;
      return 0;
    }
    if (hand.turn === me) return Math.max(...options.map(({ move }) => hope(after(hand, move), left)));
    return options.reduce((sum, { move, chance }) => {
      const next = after(hand, move);
      return sum + chance * (solver.winner(next) === me ? 1 : hope(next, left));
    }, 0);
  }

  let best = moves[0]!;
  for (let choices = 1; choices <= MOST_CHOICES && cutShort; choices++) {
    cutShort = false;
    const hopes = moves.map((move) => hope(after(ending, move), choices));
    if (isSpent()) break;
    best = moves[hopes.indexOf(Math.max(...hopes))]!;
  }
  return best;
}
