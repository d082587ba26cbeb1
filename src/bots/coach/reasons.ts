import { cardsOf, JESTER } from "../../rules/cards.ts";
import { worstToFollow } from "../../rules/legality.ts";
import type { Move, Play } from "../../rules/moves.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import { isGreaterRevolution } from "../../rules/revolution.ts";
import { taxPairs } from "../../rules/roles.ts";
import type { View } from "../../rules/view.ts";
import { isUnbeatable, runFrom } from "../endings/runs.ts";
import { certaintiesOf } from "../knowledge.ts";
import { keptAfter, playersLeft } from "../position.ts";

/** A fact about a move in its position. None is a guess: each follows from the view alone. */
export type Reason =
  | { code: "winsByForce" | "runsOut"; line: readonly Move[] }
  | { code: "bestChance" | "goesOut" | "unbeatable" | "nobodyHasEnough" | "othersPassed" }
  | { code: "trades"; partner: Player }
  | { code: "shedsWorst" | "wholeSet" | "usesJesters" | "taxThins" }
  | { code: "shedsMany" | "fewBeat" | "contests" | "escapesTaxes"; count: number }
  | { code: "taxClears"; cleared: readonly Card[] }
  | { code: "splits" | "saves" | "taxKeepsBest" | "leaves"; kept: readonly Card[] }
  | { code: "forced" | "wouldSplit" | "splitOrJester" | "needsJesters" }
  | {
      code:
        | "takesThrone"
        | "takesThroneAndLead"
        | "cancelsTaxes"
        | "keepsTaxes"
        | "keepsSecret"
        | "keepsRanks";
    };

/** What is true of a move, the most telling first. The last is true of no other move. */
export function reasonsFor(view: View, move: Move): Reason[] {
  switch (move.type) {
    case "play":
      return [...reasonsToPlay(view, move), { code: "leaves", kept: cardsOf(keptAfter(view, move)) }];
    case "tax":
      return [...reasonsToGive(view, move), { code: "leaves", kept: cardsOf(keptAfter(view, move)) }];
    case "exchange":
      return [
        move.partner === null
          ? { code: "leaves", kept: view.hand }
          : { code: "trades", partner: move.partner },
      ];
    case "pass":
      return [reasonToPass(view)];
    case "revolution":
      return [reasonToRevolt(view)];
    case "decline":
      return [reasonToKeepQuiet(view)];
  }
}

const isWild = ({ cards }: Play): boolean => cards[0] !== JESTER && cards.includes(JESTER);
const leftOfNumber = (view: View, play: Play): Card[] =>
  cardsOf(keptAfter(view, play)).filter((card) => card === play.cards[0]);

function* reasonsToPlay(view: View, play: Play): Generator<Reason> {
  const { hand, cardCounts, toBeat } = view;
  const { cards } = play;
  if (cards.length === hand.length) {
    yield { code: "goesOut" };
    return;
  }
  const known = certaintiesOf(view);
  const line = runFrom(known, play);
  if (line) yield { code: "runsOut", line };
  const worst = worstToFollow(cards, view.rules);
  const rivals = known.unseen.filter(
    (count, rank) => rank <= worst && count > 0 && count + known.unseen[JESTER]! >= cards.length,
  ).length;
  const isSafe = isUnbeatable(known, cards);
  if (rivals === 0) yield { code: "unbeatable" };
  else if (isSafe) yield { code: isUnbeatable(known, cards, 0) ? "nobodyHasEnough" : "othersPassed" };
  // With two left the cards are known, and a set that can be beaten neither contests nor is likely to hold.
  const isOpen = !isSafe && playersLeft(view).length > 2;
  const theirs = toBeat ? cardCounts[toBeat.player]! : 0;
  if (isOpen && theirs > 0 && theirs <= 3) yield { code: "contests", count: theirs };

  const kept = leftOfNumber(view, play);
  if (kept.length === 0 && cards[0] === hand.findLast((card) => card !== JESTER))
    yield { code: "shedsWorst" };
  if (isOpen && rivals <= 2) yield { code: "fewBeat", count: rivals };
  if (kept.length > 0) yield { code: "splits", kept };
  else if (isWild(play)) yield { code: "usesJesters" };
  else yield cards.length >= 3 ? { code: "shedsMany", count: cards.length } : { code: "wholeSet" };
}

function reasonToPass(view: View): Reason {
  const plays = view.legalMoves.filter((move) => move.type === "play");
  if (plays.length === 0) return { code: "forced" };
  if (plays.every(isWild)) return { code: "needsJesters" };
  const whole = plays.findLast((play) => !isWild(play) && leftOfNumber(view, play).length === 0);
  if (whole) return { code: "saves", kept: whole.cards };
  return { code: plays.some(isWild) ? "splitOrJester" : "wouldSplit" };
}

function* reasonsToGive(view: View, gift: Move): Generator<Reason> {
  const kept = cardsOf(keptAfter(view, gift));
  const cleared = [...new Set(view.hand)].filter((card) => !kept.includes(card));
  if (cleared.length > 0) yield { code: "taxClears", cleared };
  const best = view.hand.filter((card) => card === view.hand[0]);
  if (kept[best.length - 1] === best[0]) yield { code: "taxKeepsBest", kept: best };
  if (cleared.length === 0) yield { code: "taxThins" };
}

function reasonToRevolt({ me, order, rules }: View): Reason {
  if (isGreaterRevolution(me, order.length))
    return { code: (rules.firstLead ?? "dalmuti") === "dalmuti" ? "takesThroneAndLead" : "takesThrone" };
  const pair = taxPairs(order.length, rules).find(({ peon }) => peon === me);
  return pair ? { code: "escapesTaxes", count: pair.size } : { code: "cancelsTaxes" };
}

function reasonToKeepQuiet({ me, order, rules }: View): Reason {
  if (taxPairs(order.length, rules).some(({ dalmuti }) => dalmuti === me)) return { code: "keepsTaxes" };
  // One other player knows where the Jesters are by not holding them.
  return { code: order.length > 2 ? "keepsSecret" : "keepsRanks" };
}
