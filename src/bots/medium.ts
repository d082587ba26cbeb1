import { type Counts, countsOf, JESTER } from "../rules/cards.ts";
import type { Move } from "../rules/moves.ts";
import type { Card } from "../rules/numbers.ts";
import { passedIn } from "../rules/passes.ts";
import { taxPairs } from "../rules/roles.ts";
import type { View } from "../rules/view.ts";
import { chanceOfAtLeast } from "./odds.ts";
import { keptAfter } from "./position.ts";
import { unseenCards } from "./unseen.ts";

/**
 * What things are worth, where having one more set to get rid of costs 1. Tune these in both directions:
 * a table of bots that pass too much does well against easy ones, and yet loses to a single one.
 */
const WORTH = {
  /** Holding a set that will win its round. */
  winner: 0.25,
  /** Holding a set, a single and each card of a rank better than all unseen, and so easy to slip in. */
  goodSet: 0.25,
  goodSingle: 0.35,
  goodCard: 1.15,
  jester: 0.5,
  /** Following rather than passing: at all, so as to win the round, and as an opponent nears going out. */
  following: -0.1,
  takingLead: 1.3,
  urgency: 0.3,
  /** Playing winners down to the last set. */
  runningOut: 10,
};

/** What following is worth on top of that, where a pass would give up the whole round. */
const STAYING_IN = 0.1;

type Worth = typeof WORTH;

type WinChance = (rank: Card, size: number) => number;

/** What counting the cards says of each set that I could hold. */
interface Count {
  /** The share of unseen cards that are no better than this rank. */
  standing: number[];
  winChance: WinChance;
  /** For a set played in this round, which nobody who is bound by a pass can beat. */
  winChanceNow: WinChance;
}

/** A sensible player: it counts cards, and makes the move that leaves the hand easiest to get rid of. */
export const medium = (view: View): Move => bestByWorth(view, WORTH);

export function bestByWorth(view: View, weights: Worth): Move {
  if (view.phase === "revolution") {
    const collectsTaxes = taxPairs(view.order.length, view.rules).some(({ dalmuti }) => dalmuti === view.me);
    return view.legalMoves.find(({ type }) => type === (collectsTaxes ? "decline" : "revolution"))!;
  }
  const count = countCards(view);
  const scores = view.legalMoves.map((move) => scoreOf(move, view, count, weights));
  return view.legalMoves[scores.indexOf(Math.max(...scores))]!;
}

function scoreOf(move: Move, view: View, count: Count, weights: Worth): number {
  if (move.type === "exchange" && move.partner !== null) return worthAfterExchange(view, count, weights);
  const kept = keptAfter(view, move);
  const worth = worthOf(kept, count, weights);
  if (move.type !== "play") return worth;
  if (move.cards.length === view.hand.length) return Number.POSITIVE_INFINITY;

  const wins = count.winChanceNow(move.cards[0]!, move.cards.length);
  const score = worth + weights.runningOut * wins * chanceToRunOut(kept, count);
  if (view.toBeat === null) return score;
  const fewest = Math.min(...view.cardCounts.filter((cards, player) => cards > 0 && player !== view.me));
  const following = weights.following + (view.rules.passing === "binding" ? STAYING_IN : 0);
  return score + following + weights.takingLead * wins + weights.urgency / fewest;
}

/** The mean over each card that could go, and each that could come. */
function worthAfterExchange(view: View, count: Count, weights: Worth): number {
  const unseen = unseenCards(view);
  let sum = 0;
  let cases = 0;
  for (const gone of view.hand) {
    for (let come = 1; come <= JESTER; come++) {
      if (unseen[come] === 0) continue;
      const kept = countsOf(view.hand);
      kept[gone]!--;
      kept[come]!++;
      sum += unseen[come]! * worthOf(kept, count, weights);
      cases += unseen[come]!;
    }
  }
  return sum / cases;
}

/** Multiplied out, since engines round powers differently. */
const cube = (x: number): number => x * x * x;

function worthOf(kept: Counts, { standing, winChance }: Count, weights: Worth): number {
  let worth = weights.jester * kept[JESTER]!;
  for (let rank = 1; rank < JESTER; rank++) {
    const size = kept[rank]!;
    if (size === 0) continue;
    const whenGood = (size === 1 ? weights.goodSingle : weights.goodSet) + weights.goodCard * size;
    worth += weights.winner * winChance(rank, size) + whenGood * cube(standing[rank]!) - 1;
  }
  return worth;
}

/** The chance that, given the lead, every set but the weakest wins its round. */
function chanceToRunOut(kept: Counts, { winChance }: Count): number {
  let chance = 1;
  let weakest = 1;
  for (let rank = 1; rank < JESTER; rank++) {
    if (kept[rank] === 0) continue;
    const wins = winChance(rank, kept[rank]!);
    chance *= Math.max(wins, weakest);
    weakest = Math.min(wins, weakest);
  }
  return chance;
}

function countCards(view: View): Count {
  const unseen = unseenCards(view);
  const holding = (without: number): number[] =>
    view.cardCounts.filter((cards, player) => cards > 0 && player !== view.me && !(without & (1 << player)));
  const opponents = holding(0);
  const total = opponents.reduce((sum, cards) => sum + cards);
  const standing = [1, 1];
  for (let rank = 1; rank < JESTER; rank++) standing.push(standing[rank]! - unseen[rank]! / total);
  const winChance = winChanceAgainst(opponents, unseen, total, view);
  const passed = passedIn(view);
  const winChanceNow = passed === 0 ? winChance : winChanceAgainst(holding(passed), unseen, total, view);
  return { standing, winChance, winChanceNow };
}

/** `opponents` are how many cards each holds, out of the `total` that are unseen. */
function winChanceAgainst(opponents: number[], unseen: Counts, total: number, { rules }: View): WinChance {
  const tie = Number(rules.ties === "allowed");
  const winChancesOf = (size: number): number[] => {
    const chances = [1, 1];
    for (let rank = 1; rank < JESTER; rank++) {
      let beaten = 0;
      for (const cards of opponents) {
        if (cards < size) continue;
        const plain = chanceOfAtLeast(size, unseen[rank]!, cards / total);
        const oneShort = chanceOfAtLeast(Math.max(1, size - 1), unseen[rank]!, cards / total) - plain;
        beaten += plain + oneShort * chanceOfAtLeast(1, unseen[JESTER]!, cards / total);
      }
      chances.push(chances[rank]! * Math.max(0, 1 - beaten));
    }
    return chances;
  };
  const bySize: number[][] = [];
  return (rank, size) => {
    bySize[size] ??= winChancesOf(size);
    return bySize[size][Math.min(rank + tie, JESTER)]!;
  };
}
