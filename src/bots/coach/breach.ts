import { type Counts, cardsOf, JESTER } from "../../rules/cards.ts";
import { isSameMove, type Move, type Play } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { isUnbeatable, runFrom } from "../endings/runs.ts";
import { certaintiesOf } from "../knowledge.ts";
import { keptAfter } from "../position.ts";
import { chanceNow } from "./chances.ts";
import {
  backerOf,
  betterSets,
  type Cards,
  isKeeper,
  isOneOfTwoWorst,
  isPlain,
  isPoor,
  isWhole,
  isWinnerByCount,
  setOf,
  setsOf,
  worseSets,
} from "./counting.ts";
import { PROBABLY, planAfter, planOf, setsThat, winsNow } from "./plan.ts";
import type { Principle } from "./principles.ts";

/** What the sentence about a breach names. `cards` are from the better move, and `spent` from the one played. */
interface Facts {
  worstFirst: { code: "ledGood"; cards: Cards; spent: Cards };
  winItBack: { code: "noWayBack"; cards: Cards; spent: Cards; backer: Cards };
  slipIn:
    | { code: "missedChance" | "spareWinner"; cards: Cards }
    | { code: "overpaid"; cards: Cards; spent: Cards };
  /** `count` is that of the better sets. */
  keepBest: { code: "spentBest" | "spentGood"; spent: Cards; worse: number; count: number };
  splitToWin: { code: "idleSplit"; whole: Cards; left: Cards } | { code: "missedSplit"; cards: Cards };
  saveJester: { code: "earlyJester"; worse: number } | { code: "loneJester" };
  runHome: { code: "goesOut" } | { code: "sureRun" | "likelyRun"; cards: Cards; last: Cards };
  giveLoners:
    | { code: "keptSmall"; cards: Cards; whole: Cards }
    | { code: "gaveGood"; cards: Cards; spent: Cards };
}

export type Breach = { [P in Principle]: { principle: P } & Facts[P] }[Principle];

/** Where two fit, the earlier says more. */
const CHECKS: { [P in Principle]: (view: View, played: Move, better: Move) => Facts[P] | false } = {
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
  if (isSameMove(played, better) || runFrom(certaintiesOf(view), played)) return null;
  // Running for home comes before the other principles, which then choose only between two ways of doing it.
  if (lastOfLikelyRun(view, played) && !lastOfLikelyRun(view, better)) return null;
  for (const [principle, check] of Object.entries(CHECKS)) {
    const facts = check(view, played, better);
    if (facts) return { principle, ...facts } as Breach;
  }
  return null;
}

/** More likely than not to win this very round, even if everybody who could follow does. */
const mostlyHolds = (view: View, { cards }: Play): boolean => chanceNow(view, cards) > 0.5;
const jestersIn = (move: Move): number => (move.type === "play" ? setOf(move.cards, JESTER).length : 0);
const clears = ({ hand }: View, move: Move): move is Play =>
  move.type === "play" && isWhole(hand, move.cards);
const winnersBeside = (view: View, { cards }: Play): number =>
  setsThat("wins", planOf(view)).filter((set) => set.cards[0] !== cards[0]).length;

/** If the move and all that it leaves but one set will probably win, one after another: that last set. */
function lastOfLikelyRun(view: View, move: Move): Cards | null {
  if (move.type !== "play") return null;
  const sure = runFrom(certaintiesOf(view), move);
  if (sure) return sure.at(-1)!.cards;
  const [weakest, ...rest] = planAfter(view, move).sets.toSorted((a, b) => a.chance - b.chance);
  const chance = rest.reduce((all, set) => all * set.chance, chanceNow(view, move.cards));
  return chance >= PROBABLY ? weakest!.cards : null;
}

function runHome(view: View, played: Move, better: Move): Facts["runHome"] | false {
  const last = lastOfLikelyRun(view, better);
  if (!last || better.type !== "play") return false;
  const { cards } = better;
  if (cards.length === view.hand.length) return { code: "goesOut" };
  if (runFrom(certaintiesOf(view), better)) return { code: "sureRun", cards, last };
  return !lastOfLikelyRun(view, played) && { code: "likelyRun", cards, last };
}

function giveLoners(view: View, played: Move, better: Move): Facts["giveLoners"] | false {
  if (played.type !== "tax" || better.type !== "tax") return false;
  const [mine, theirs] = [keptAfter(view, played), keptAfter(view, better)];
  const poorIn = (kept: Counts): Cards[] =>
    setsOf(view.hand).filter(([card]) => isPoor(card!) && kept[card!]);
  if (poorIn(mine).length <= poorIn(theirs).length) return false;
  const cards = poorIn(mine).findLast(([card]) => !theirs[card!])!;
  const given = played.cards.filter((card) => mine[card]! < theirs[card]!);
  const good = given.find((card) => !isPoor(card));
  if (good) return { code: "gaveGood", cards, spent: setOf(given, good) };
  const whole = given.map((card) => setOf(view.hand, card)).find((set) => set.length > cards.length);
  return whole !== undefined && { code: "keptSmall", cards, whole };
}

function saveJester({ hand }: View, played: Move, better: Move): Facts["saveJester"] | false {
  if (played.type !== "play" || jestersIn(played) <= jestersIn(better)) return false;
  const number = played.cards[0]!;
  if (number === JESTER) return hand[0] !== JESTER && { code: "loneJester" };
  return !isOneOfTwoWorst(hand, number) && { code: "earlyJester", worse: worseSets(hand, number) };
}

function splitToWin(view: View, played: Move, better: Move): Facts["splitToWin"] | false {
  const splits = (move: Move): move is Play => move.type === "play" && !isWhole(view.hand, move.cards);
  // A fair chance of the round doesn't pay for a split.
  const pays = ({ cards }: Play): boolean =>
    isWinnerByCount(view, cards) || isUnbeatable(certaintiesOf(view), cards);
  if (splits(played) && !splits(better) && !pays(played)) {
    const number = played.cards[0]!;
    const left = setOf(cardsOf(keptAfter(view, played)), number);
    return { code: "idleSplit", whole: setOf(view.hand, number), left };
  }
  if (played.type !== "pass" || !splits(better) || jestersIn(better) > 0) return false;
  return pays(better) && mostlyHolds(view, better) && { code: "missedSplit", cards: better.cards };
}

function keepBest(view: View, played: Move, better: Move): Facts["keepBest"] | false {
  if (!isPlain(view.hand, played) || better.type !== "pass") return false;
  const spent = played.cards;
  const number = spent[0]!;
  if (!isKeeper(view.hand, number, winnersBeside(view, played))) return false;
  const count = betterSets(view.hand, number);
  return { code: count ? "spentGood" : "spentBest", spent, worse: worseSets(view.hand, number), count };
}

function slipIn(view: View, played: Move, better: Move): Facts["slipIn"] | false {
  if (!view.toBeat || !clears(view, better) || jestersIn(better) > jestersIn(played)) return false;
  const { cards } = better;
  if (played.type === "play")
    return played.cards[0]! < cards[0]! && { code: "overpaid", cards, spent: played.cards };
  if (isKeeper(view.hand, cards[0]!, winnersBeside(view, better))) return false;
  return { code: mostlyHolds(view, better) ? "spareWinner" : "missedChance", cards };
}

/** What could win back the lead of this poor set, where nothing could that of the worse one. */
function wayBack(view: View, lead: Move, worse: Move): Cards | undefined {
  if (view.toBeat || !isPlain(view.hand, lead) || !isPlain(view.hand, worse)) return undefined;
  const number = lead.cards[0]!;
  if (number > worse.cards[0]! || worseSets(view.hand, number) > betterSets(view.hand, number))
    return undefined;
  return backerOf(view.hand, worse.cards) || winsNow(view, worse)
    ? undefined
    : backerOf(view.hand, lead.cards);
}

function winItBack(view: View, played: Move, better: Move): Facts["winItBack"] | false {
  const backer = wayBack(view, better, played);
  if (!backer || played.type !== "play" || better.type !== "play") return false;
  return { code: "noWayBack", cards: better.cards, spent: played.cards, backer };
}

function worstFirst(view: View, played: Move, better: Move): Facts["worstFirst"] | false {
  if (view.toBeat || played.type !== "play" || !isPlain(view.hand, better)) return false;
  if (played.cards[0]! >= better.cards[0]! || wayBack(view, played, better)) return false;
  return { code: "ledGood", cards: better.cards, spent: played.cards };
}
