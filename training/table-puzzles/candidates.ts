import { easy } from "../../src/bots/easy.ts";
import { medium } from "../../src/bots/medium.ts";
import { PLACES_A_POINT } from "../../src/bots/network/policy.ts";
import { favouritesOf } from "../../src/bots/network/trained.ts";
import { SEATS } from "../../src/practice/progress.ts";
import type { TablePuzzle } from "../../src/practice/puzzles/table-puzzle.ts";
import { dealCards } from "../../src/rules/deal.ts";
import { waitingFor } from "../../src/rules/hand.ts";
import { isSameMove, type Move } from "../../src/rules/moves.ts";
import { STANDARD_RULES } from "../../src/rules/options.ts";
import { applyMove, startHand } from "../../src/rules/play.ts";
import type { Random } from "../../src/rules/random.ts";
import { type View, viewOf } from "../../src/rules/view.ts";

export interface Candidate {
  puzzle: TablePuzzle;
  view: View;
  /** In places, how far the network puts its favourite ahead of the next. */
  lead: number;
}

const LEAST_LEAD = 0.06;

/** The choices in one hand, before anyone is out, at which the network is sure and `easy` or `medium` differs. */
export function candidatesOfAHand(random: Random): Candidate[] {
  const rules = STANDARD_RULES;
  const deal = dealCards(SEATS, random);
  const hand = startHand(deal, rules);
  const moves: Move[] = [];
  const found: Candidate[] = [];
  // A puzzle opens too late to show a revolution.
  while (hand.finished.length === 0 && moves[0]?.type !== "revolution") {
    const seat = waitingFor(hand)[0]!;
    const view = viewOf(hand, seat);
    const [first, second] = view.legalMoves.length > 1 ? favouritesOf(view) : [];
    const answer = first?.move ?? view.legalMoves[0]!;
    const lead = first ? (first.score - second!.score) * PLACES_A_POINT : 0;
    const isMissed = (): boolean => [easy, medium].some((bot) => !isSameMove(bot(view), answer));
    if (lead >= LEAST_LEAD && view.phase !== "revolution" && isMissed())
      found.push({ puzzle: { deal, rules, seat, level: "medium", moves: [...moves], answer }, view, lead });
    moves.push(answer);
    applyMove(hand, answer);
  }
  return found;
}
