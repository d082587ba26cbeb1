import { easy } from "../../src/bots/easy.ts";
import { medium } from "../../src/bots/medium.ts";
import { isSameMove, type Move } from "../../src/rules/moves.ts";
import type { Card } from "../../src/rules/numbers.ts";
import type { View } from "../../src/rules/view.ts";

type Habit = (view: View) => Move;

const choosing =
  (worth: (cards: readonly Card[]) => number): Habit =>
  ({ legalMoves }) =>
    legalMoves.filter((move) => "cards" in move).reduce((a, b) => (worth(b.cards) > worth(a.cards) ? b : a));

/** Ways to answer a puzzle without thinking about it. */
export const HABITS: Record<string, Habit> = {
  easy,
  medium,
  passing: (view) => view.legalMoves.find(({ type }) => type === "pass") ?? easy(view),
  biggest: choosing((cards) => 20 * cards.length + cards[0]!),
  best: choosing((cards) => cards.length - 20 * cards[0]!),
};

export function habitsSolving(view: View, answer: Move): string[] {
  return Object.keys(HABITS).filter((name) => isSameMove(HABITS[name]!(view), answer));
}
