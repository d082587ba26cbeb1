import { cardsOf, JESTER } from "../../rules/cards.ts";
import { isSameMove, type Move, type Play } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import type { View } from "../../rules/view.ts";
import { runFrom } from "../endings/runs.ts";
import { certaintiesOf } from "../knowledge.ts";
import { keptAfter } from "../position.ts";
import { chanceNow } from "./chances.ts";
import { backerOf, isKeeper, isLoner, isWhole, mayTakeJester, setOf, standingOf } from "./counting.ts";
import { PROBABLY, planAfter } from "./plan.ts";
import type { Principle } from "./principles.ts";

type Cards = readonly Card[];

/** What a sentence about a breach names. `cards` are from the better move, and `spent` from the one played. */
interface Facts {
  worstFirst: { code: "ledGood"; cards: Cards; spent: Cards };
  winItBack: { code: "noWayBack"; cards: Cards; spent: Cards; backer: Cards };
  slipIn: { code: "missedChance"; cards: Cards } | { code: "overpaid"; cards: Cards; spent: Cards };
  keepBest: { code: "spentKeeper"; spent: Cards; worse: number; better: number };
  splitToWin: { code: "idleSplit"; whole: Cards; left: Cards } | { code: "missedSplit"; cards: Cards };
  saveJester: { code: "earlyJester"; worse: number } | { code: "loneJester" };
  runHome: { code: "goesOut" } | { code: "sureRun" | "likelyRun"; cards: Cards; last: Cards };
  giveLoners:
    | { code: "keptLoner"; cards: Cards; whole: Cards }
    | { code: "gaveGood"; cards: Cards; spent: Cards };
}

export type Breach = { [P in Principle]: { principle: P } & Facts[P] }[Principle];

type Check<P extends Principle> = (view: View, played: Move, better: Move) => Facts[P] | false;

/** Where two fit, the earlier says more. */
const CHECKS: { [P in Principle]: Check<P> } = {
  runHome,
  giveLoners,
  saveJester,
  splitToWin,
  keepBest,
  slipIn,
  winItBack,
  worstFirst,
};

/** The principle that the move played broke and the better one keeps. Null where none does: nothing is invented. */
export function breachOf(view: View, played: Move, better: Move): Breach | null {
  if (isSameMove(played, better)) return null;
  for (const [principle, check] of Object.entries(CHECKS)) {
    const facts = check(view, played, better);
    if (facts) return { principle, ...facts } as Breach;
    // A player who runs for home is past the other principles.
    if (principle === "runHome" && lastOfLikelyRun(view, played)) return null;
  }
  return null;
}

const isWinner = (view: View, { cards }: Play): boolean => chanceNow(view, cards) >= PROBABLY;
const jestersIn = (move: Move): number => (move.type === "play" ? setOf(move.cards, JESTER).length : 0);
const isPlain = (view: View, move: Move): move is Play =>
  move.type === "play" && jestersIn(move) === 0 && isWhole(view.hand, move.cards);

/** If the move is a winner, and so is all that it leaves but for one set: that set. */
function lastOfLikelyRun(view: View, move: Move): Cards | null {
  if (move.type !== "play") return null;
  const sure = runFrom(certaintiesOf(view), move);
  if (sure) return sure.at(-1)!.cards;
  if (!isWinner(view, move)) return null;
  const [weakest, ...rest] = planAfter(view, move).sets.toSorted((a, b) => a.chance - b.chance);
  return rest.every(({ use }) => use === "wins") ? weakest!.cards : null;
}

function runHome(view: View, played: Move, better: Move): Facts["runHome"] | false {
  const known = certaintiesOf(view);
  if (better.type !== "play" || runFrom(known, played)) return false;
  const { cards } = better;
  const sure = runFrom(known, better);
  if (sure?.length === 1) return { code: "goesOut" };
  if (sure) return { code: "sureRun", cards, last: sure.at(-1)!.cards };
  const last = lastOfLikelyRun(view, better);
  return last !== null && !lastOfLikelyRun(view, played) && { code: "likelyRun", cards, last };
}

function giveLoners({ hand }: View, played: Move, better: Move): Facts["giveLoners"] | false {
  if (played.type !== "tax" || better.type !== "tax") return false;
  const loner = better.cards.findLast((card) => isLoner(hand, card) && !played.cards.includes(card));
  const given = played.cards.find(
    (card) => !isLoner(hand, card) && setOf(played.cards, card).length > setOf(better.cards, card).length,
  );
  if (!loner || !given) return false;
  const whole = setOf(hand, given);
  return whole.length > 1 && given !== JESTER
    ? { code: "keptLoner", cards: [loner], whole }
    : { code: "gaveGood", cards: [loner], spent: [given] };
}

function saveJester({ hand }: View, played: Move, better: Move): Facts["saveJester"] | false {
  if (played.type !== "play" || jestersIn(played) <= jestersIn(better)) return false;
  const number = played.cards[0]!;
  if (number === JESTER) return hand[0] !== JESTER && { code: "loneJester" };
  return !mayTakeJester(hand, number) && { code: "earlyJester", worse: standingOf(hand, number).worse };
}

function splitToWin(view: View, played: Move, better: Move): Facts["splitToWin"] | false {
  const { hand } = view;
  const splits = (move: Move): move is Play => move.type === "play" && !isWhole(hand, move.cards);
  if (splits(played) && !splits(better) && !isWinner(view, played)) {
    const number = played.cards[0]!;
    const left = setOf(cardsOf(keptAfter(view, played)), number);
    return { code: "idleSplit", whole: setOf(hand, number), left };
  }
  const isMissed =
    played.type === "pass" && splits(better) && jestersIn(better) === 0 && isWinner(view, better);
  return isMissed && { code: "missedSplit", cards: better.cards };
}

function keepBest(view: View, played: Move, better: Move): Facts["keepBest"] | false {
  if (!isPlain(view, played) || better.type !== "pass") return false;
  const number = played.cards[0]!;
  return (
    isKeeper(view.hand, number) && {
      code: "spentKeeper",
      spent: played.cards,
      ...standingOf(view.hand, number),
    }
  );
}

function slipIn(view: View, played: Move, better: Move): Facts["slipIn"] | false {
  if (!view.toBeat || !isPlain(view, better)) return false;
  const { cards } = better;
  if (played.type !== "play") return !isKeeper(view.hand, cards[0]!) && { code: "missedChance", cards };
  return played.cards[0]! < cards[0]! && { code: "overpaid", cards, spent: played.cards };
}

function winItBack(view: View, played: Move, better: Move): Facts["winItBack"] | false {
  if (view.toBeat || !isPlain(view, played) || !isPlain(view, better)) return false;
  const backer = backerOf(view.hand, better.cards);
  const { worse, better: above } = standingOf(view.hand, better.cards[0]!);
  if (
    !backer ||
    worse > above + 1 ||
    better.cards[0]! > played.cards[0]! ||
    backerOf(view.hand, played.cards) ||
    isWinner(view, played)
  )
    return false;
  return { code: "noWayBack", cards: better.cards, spent: played.cards, backer };
}

function worstFirst(view: View, played: Move, better: Move): Facts["worstFirst"] | false {
  if (view.toBeat || played.type !== "play" || !isPlain(view, better)) return false;
  return played.cards[0]! < better.cards[0]! && { code: "ledGood", cards: better.cards, spent: played.cards };
}
