import { JESTER } from "../../rules/cards.ts";
import { isSameMove, type Move } from "../../rules/moves.ts";
import { taxPairs } from "../../rules/roles.ts";
import type { View } from "../../rules/view.ts";
import { unseenCards } from "../unseen.ts";
import {
  backerOf,
  type Cards,
  isKeeper,
  isOneOfTwoWorst,
  isPoor,
  isWhole,
  isWinnerByCount,
  setOf,
  setsOf,
} from "./counting.ts";

interface Turn {
  hand: Cards;
  /** The sets that I may play, the worst first. */
  choices: Cards[];
  isWinner(cards: Cards): boolean;
}

/** A reader of the strategy guide, who does what it says and nothing else. Each comment names the principle. */
export function guided(view: View): Move {
  const { me, phase, hand, legalMoves } = view;
  const first = legalMoves[0]!;
  if (phase === "revolution") {
    // Give away loners: call a revolution unless you collect taxes.
    const collects = taxPairs(view.order.length, view.rules).some(({ dalmuti }) => dalmuti === me);
    return legalMoves.find(({ type }) => type === (collects ? "decline" : "revolution"))!;
  }
  // The guide has no advice on the Merchants' exchange.
  if (first.type === "exchange") return first;
  const cards = first.type === "tax" ? gift(hand, first.cards.length) : play(view);
  const chosen: Move = cards ? { player: me, type: phase, cards } : { player: me, type: "pass" };
  return legalMoves.find((move) => isSameMove(move, chosen))!;
}

const without = (hand: Cards, cards: Cards): Cards =>
  cards.reduce((left, card) => left.toSpliced(left.indexOf(card), 1), hand);

function play(view: View): Cards | undefined {
  const { hand, legalMoves } = view;
  const unseen = unseenCards(view);
  const turn: Turn = {
    hand,
    choices: legalMoves
      .flatMap((move) => (move.type === "play" ? [move.cards] : []))
      .sort((a, b) => b[0]! - a[0]! || a.length - b.length),
    isWinner: (cards) => isWinnerByCount(view, cards, unseen),
  };
  return runHome(turn) ?? (view.toBeat ? follow(turn) : lead(turn));
}

/** Run for home: go out if you can, or play a winner that leaves only winners and one more set. */
function runHome({ hand, choices, isWinner }: Turn): Cards | undefined {
  const othersAfter = (cards: Cards): number =>
    setsOf(without(hand, cards)).filter((set) => !isWinner(set)).length;
  return (
    choices.find((cards) => cards.length === hand.length) ??
    choices.find((cards) => isWhole(hand, cards) && isWinner(cards) && othersAfter(cards) <= 1)
  );
}

/** Worst first, unless only the next worst can be won back. */
function lead({ hand }: Turn): Cards {
  const [worst, next] = setsOf(hand).reverse();
  return next && backerOf(hand, next) && !backerOf(hand, worst!) ? next : worst!;
}

function follow({ hand, choices, isWinner }: Turn): Cards | undefined {
  const whole = choices.filter((cards) => cards[0] !== JESTER && isWhole(hand, cards));
  const isWild = (cards: Cards): boolean => cards.includes(JESTER);
  const winnersBeside = (cards: Cards): number => setsOf(without(hand, cards)).filter(isWinner).length;
  return (
    // Slip it in, but keep your best for later.
    whole.find((cards) => !isWild(cards) && !isKeeper(hand, cards[0]!, winnersBeside(cards))) ??
    // Jesters help the weakest.
    whole.find((cards) => isWild(cards) && isOneOfTwoWorst(hand, cards[0]!)) ??
    // Split only to win.
    choices.find((cards) => !isWild(cards) && !isWhole(hand, cards) && isWinner(cards))
  );
}

/** Give away loners: the worst of them first, and with none left your worst card. Never a Jester. */
function gift(hand: Cards, size: number): Cards {
  if (size === 0) return [];
  const card =
    hand.findLast((one) => isPoor(one) && setOf(hand, one).length === 1) ??
    hand.findLast((one) => one !== JESTER)!;
  return [card, ...gift(without(hand, [card]), size - 1)];
}
