import { beforeAll, describe, expect, test } from "vitest";
import { randomRules } from "../../../test/support/rules.ts";
import { cardsOf } from "../../rules/cards.ts";
import { dealCards } from "../../rules/deal.ts";
import { copyHand, waitingFor } from "../../rules/hand.ts";
import { canBeat, checkMove, legalMoves, turnMoves } from "../../rules/legality.ts";
import { applyMove, startHand } from "../../rules/play.ts";
import { chooseMove } from "../../rules/playout.ts";
import { seededRandom } from "../../rules/random.ts";
import { viewOf } from "../../rules/view.ts";
import { easy } from "../easy.ts";
import { winsByForce } from "../endings/perfect.ts";
import { expert } from "../expert.ts";
import { after, cardsLeft, playersLeft } from "../position.ts";
import { breachOf } from "./breach.ts";
import { guided } from "./guided.ts";
import { hint } from "./hint.ts";
import { planAfter, planOf, playedSet } from "./plan.ts";
import { reasonFor } from "./reasons.ts";

// Each claim is checked against the whole hand, hidden cards included, by playing it through the rules.

const random = seededRandom(3);
const pick = (items) => items[Math.floor(random() * items.length)];

/** Some positions from each of 600 hands of every size and option, played now plainly and now at random. */
const positions = [];
const endings = [];
for (let i = 0; i < 600; i++) {
  const rules = randomRules(random);
  const hand = startHand(dealCards(2 + (i % 11), random, rules.highestRank), rules, random);
  const small = [];
  while (hand.phase !== "over") {
    const me = waitingFor(hand)[0];
    const moves = legalMoves(hand, me);
    const share = { revolution: 1, tax: 0.1, play: 0.08 }[hand.phase];
    if (moves.length > 1 && random() < share)
      positions.push({ hand: copyHand(hand), view: viewOf(hand, me) });
    if (playersLeft(hand).length === 2 && cardsLeft(hand) <= 12 && moves.length > 1)
      small.push({ hand: copyHand(hand), view: viewOf(hand, me) });
    applyMove(hand, random() < 0.15 ? pick(moves) : chooseMove(hand, me, easy, random));
  }
  endings.push(...small.slice(0, 1));
}

const same = (a, b) => String(a) === String(b);
const ofNumber = (cards, number) => cards.filter((card) => card === number);
const numbers = (cards) => [...new Set(cards)];
const keptBy = ({ view }, move) =>
  (move.cards ?? []).reduce((left, card) => left.toSpliced(left.indexOf(card), 1), view.hand);
const othersOf = ({ hand, view }) => playersLeft(hand).filter((player) => player !== view.me);
const isBeaten = (at, cards) =>
  othersOf(at).some((other) => canBeat(at.hand.counts[other], cards, at.hand.rules));
const plays = ({ view }) => view.legalMoves.filter(({ type }) => type === "play");
const clears = (at, move) => !keptBy(at, move).includes(move.cards[0]);
const fits = (at, cards) => plays(at).some((play) => same(play.cards, cards));
const fitsWhole = (at, number) => fits(at, ofNumber(at.view.hand, number));

describe("a plan", () => {
  test("has each card once, and needs a lead for each set that is marked so", () => {
    for (const { view } of positions) {
      const { sets, leads } = planOf(view);
      const cards = sets.flatMap((set) => set.cards).sort((a, b) => a - b);
      const spare = view.hand.slice(cards.length);
      expect([...cards, ...spare.map(() => 13)]).toEqual(view.hand);
      const poor = sets.filter(({ use }) => use === "leads").length;
      expect(leads).toBe(poor > 0 ? poor : Number(sets.some(({ canFollow }) => !canFollow)));
    }
  });

  test("keeps its Jesters for the two worst sets, until the way home is in sight", () => {
    const far = positions
      .map(({ view }) => planOf(view).sets)
      .filter((sets) => sets.filter(({ use }) => use !== "wins").length > 3);
    const helped = (sets) => sets.filter(({ cards }) => cards.includes(13));
    expect(far.flatMap(helped).length).toBeGreaterThan(10);
    expect(far.flatMap((sets) => helped(sets.slice(0, -2)))).toEqual([]);
  });

  test("with two left, calls a winner just what the other can't beat, and slips in only on their sets", () => {
    for (const at of endings) {
      const theirs = cardsOf(at.hand.counts[othersOf(at)[0]]);
      for (const { cards, use } of planOf(at.view).sets) {
        expect(use === "wins").toBe(!isBeaten(at, cards));
        const isOpening = (number) =>
          ofNumber(theirs, number).length === cards.length &&
          number >= cards[0] + Number(at.hand.rules.ties !== "allowed");
        if (use === "slips") expect(theirs.some(isOpening)).toBe(true);
      }
    }
  });

  test("at a full table, most of its winners can't be beaten, and nearly all its other sets can", () => {
    const safe = { wins: [], slips: [], leads: [] };
    for (const at of positions.filter((one) => othersOf(one).length > 1))
      for (const { cards, use } of planOf(at.view).sets) safe[use].push(!isBeaten(at, cards));
    const share = (cases) => cases.filter(Boolean).length / cases.length;
    expect(share(safe.wins)).toBeGreaterThan(0.6);
    expect(share([...safe.slips, ...safe.leads])).toBeLessThan(0.1);
  });
});

/** The position once the round is over, if everyone passes. Null if `forced` and somebody need not. */
function afterPasses(hand, forced) {
  const next = copyHand(hand);
  while (next.toBeat) {
    const moves = legalMoves(next, next.turn);
    if (forced && moves.length > 1) return null;
    applyMove(next, moves.at(-1));
  }
  return next;
}

/** The hand once its taxes are over. */
function atPlay({ hand }, move) {
  const next = after(hand, move);
  while (next.phase !== "play") applyMove(next, legalMoves(next, waitingFor(next)[0])[0]);
  return next;
}
const unpaid = (at) => atPlay(at, at.view.legalMoves[1]).exchanges;

/** The marks that the player sees beside the sentence, by number. */
function marksOf({ view }, move) {
  const gone = move.type === "play" ? [playedSet(view, move.cards)] : planOf(view, move.cards ?? []).sets;
  return Object.fromEntries([...gone, ...planAfter(view, move).sets].map((set) => [set.cards[0], set]));
}
const marked = (at, move, cards, use) =>
  cards.length > 0 && cards.every((card) => marksOf(at, move)[card].use === use);
const wins = ({ view }, move) => playedSet(view, move.cards).use === "wins";
const keeps = (at, move, cards) => cards.length > 0 && cards.every((card) => keptBy(at, move).includes(card));
/** The set wins as marked, and what is to be led after it is what the next hint says. */
const winsThenLeads = (at, move, { next }) =>
  wins(at, move) && same(expert(viewOf(afterPasses(after(at.hand, move)), move.player)).cards, next);
/** These cards are kept, and could go on the lead just as they are. */
const winsBack = (at, move, kept) =>
  turnMoves(0, after(at.hand, move).counts[move.player], move.cards, {}).some(({ cards }) =>
    same(cards, kept),
  );
const wouldSplit = (at, { own }) =>
  same(own, ofNumber(at.view.hand, own[0])) &&
  plays(at).some(({ cards }) => cards[0] === own[0] && cards.length < own.length);
const isBest = (at, { own }) => same(own, ofNumber(at.view.hand, Math.min(...at.view.hand)));

const CLAIMS = {
  goesOut: ({ hand }, move) => after(hand, move).finished[hand.finished.length] === move.player,
  runsOut: (at, move) => afterPasses(after(at.hand, move), true)?.turn === move.player,
  plain: (at, move) => at.view.legalMoves.includes(move),
  tooMany: (at, move, { count }) =>
    move.cards.length > count && othersOf(at).some((other) => at.hand.cardCounts[other] === count),
  winnersFirst: (at, move, { kept }) =>
    wins(at, move) &&
    keeps(at, move, kept) &&
    planAfter(at.view, move).sets.every(({ cards, use }) => use === "wins" || cards[0] === kept[0]),
  leadsBig: (at, move, { own }) =>
    own[0] === move.cards[0] && marked(at, move, own, "wins") && !marksOf(at, move)[own[0]].canFollow,
  keepsLead: winsThenLeads,
  leadsThenWins: (at, move, { own, kept }) =>
    own.includes(move.cards[0]) &&
    marked(at, move, own, "leads") &&
    marked(at, move, [kept[0]], "wins") &&
    winsBack(at, move, kept),
  leadsPoor: (at, move, { own }) => own.includes(move.cards[0]) && marked(at, move, own, "leads"),
  leadsBacked: (at, move, { kept }) => winsBack(at, move, kept),
  lastWaits: (at, move, { kept }) => keeps(at, move, kept) && marked(at, move, kept, "leads"),
  leadsWorst: (at, move, { own }) =>
    marked(at, move, own, "slips") && keptBy(at, move).every((card) => card < move.cards[0] || card === 13),
  winsToGoOut: (at, move, reason) => winsThenLeads(at, move, reason) && same(keptBy(at, move), reason.next),
  winsForPoor: (at, move, reason) =>
    winsThenLeads(at, move, reason) &&
    marked(at, move, reason.own, "leads") &&
    reason.own.includes(reason.next[0]),
  winsForBig: (at, move, reason) =>
    winsThenLeads(at, move, reason) && !marksOf(at, move)[reason.own[0]].canFollow,
  splitsToWin: (at, move, { own }) => wins(at, move) && !clears(at, move) && marked(at, move, own, "leads"),
  winsRound: winsThenLeads,
  savesLead: (at, move, { own }) => same(own, move.cards) && marked(at, move, own, "leads"),
  jesterHelps: (at, move, { own }) => clears(at, move) && move.cards.includes(13) && !fits(at, own),
  contests: ({ hand }, _, { count }) =>
    hand.cardCounts[hand.toBeat.player] === count && afterPasses(hand).turn === hand.toBeat.player,
  slipsCheapest: (at, move, { own, kept }) =>
    same(own, move.cards) && kept.every((card) => card < own[0] && fitsWhole(at, card)),
  playsHigh: (at, move, { kept }) => fits(at, kept) && kept[0] > move.cards[0],
  slipsIn: (at, move, { own }) => clears(at, move) && same(own, move.cards),
  splitsSpare: (at, move, { own }) => keeps(at, move, own) && !marked(at, move, own, "leads"),
  splitsPoor: (at, move, { own }) =>
    own.length > 1 && keeps(at, move, own) && !playedSet(at.view, own).canFollow,
  leadComes: ({ hand }, move) =>
    hand.finished.includes(hand.toBeat.player) && afterPasses(after(hand, move)).turn === move.player,
  keepsJester: (at) => plays(at).every(({ cards }) => cards.includes(13)),
  nothingFits: (at, move, { kept }) =>
    at.view.hand.every((card) => !fitsWhole(at, card)) && marked(at, move, kept, "slips"),
  waitsForSize: (at, _, reason) =>
    wouldSplit(at, reason) &&
    turnMoves(0, at.hand.counts[at.view.me], reason.next, at.hand.rules).some(({ cards }) =>
      same(cards, reason.own),
    ),
  waitsToLead: (at, _, reason) => wouldSplit(at, reason),
  winsLater: (at, move, { own }) => fits(at, own) && marked(at, move, own, "wins"),
  betterOut: (at, _, { own, count }) =>
    fits(at, own) &&
    count ===
      othersOf(at)
        .flatMap((other) => cardsOf(at.hand.counts[other]))
        .filter((card) => card < own[0]).length,
  bestHope: (at, move, reason) => isBest(at, reason) && marked(at, move, reason.kept, "leads"),
  worseFirst: (at, move, { own, kept }) =>
    fits(at, own) && marked(at, move, kept, "slips") && kept.every((card) => card > own[0]),
  exceptWins: winsThenLeads,
  exceptLater: (at, move, { usual }) => marked(at, move, [usual.cards[0]], "wins"),
  exceptEarly: (at, move, { usual }) =>
    move.type === "pass" &&
    numbers(at.view.hand).filter((card) => card > usual.cards[0] && card < 13).length > 1,
  exceptHarder: (at, move, { own, usual }) =>
    own[0] === move.cards[0] && playedSet(at.view, usual.cards).canFollow && own[0] < usual.cards[0],
  exceptBacked: (at, move, { kept }) => winsBack(at, move, kept) && marked(at, move, kept, "wins"),
  exceptLast: (at, move, { usual }) => !at.view.toBeat && marked(at, move, [usual.cards[0]], "leads"),
  exceptSpare: (at, move, { own }) => fitsWhole(at, own[0]) && !marked(at, move, own, "wins"),
  exceptPlain: (at, move, { usual }) => at.view.legalMoves.includes(usual) && usual !== move,
  givesPoor: (at, move, { own }) =>
    marked(at, move, own, "leads") && own.every((card) => !keptBy(at, move).includes(card)),
  givesSmall: (at, move) => numbers(keptBy(at, move)).length < numbers(at.view.hand).length,
  keepsBest: (at, move, reason) => isBest(at, reason) && !move.cards.includes(reason.own[0]),
  trades: (at, move) => viewOf(atPlay(at, move), move.player).tax.gave.length === 1,
  keepsCards: (at, move) => same(cardsOf(atPlay(at, move).counts[move.player]), at.view.hand),
  takesThrone: (at, move) =>
    at.view.order.at(-1) === move.player && atPlay(at, move).order[0] === move.player,
  escapesTaxes: (at, move, { count }) =>
    atPlay(at, move).exchanges.length === 0 &&
    unpaid(at).some(({ peon, tribute }) => peon === move.player && tribute.length === count),
  cancelsTaxes: (at, move) =>
    atPlay(at, move).exchanges.length === 0 &&
    unpaid(at).length > 0 &&
    unpaid(at).every(({ dalmuti }) => dalmuti !== move.player),
  keepsTaxes: (at, move) =>
    atPlay(at, move).exchanges.some(({ dalmuti, tribute }) => dalmuti === move.player && tribute),
  keepsSecret: (at, move) => at.view.order.length > 2 && after(at.hand, move).history.length === 0,
  keepsRanks: (at) => !same(atPlay(at, at.view.legalMoves[0]).order, at.view.order),
};

// Any move may be the expert's, so the reasons are asked for moves at random.
describe("a reason", () => {
  const made = {};
  beforeAll(() => {
    for (const at of positions) {
      const { phase, legalMoves: moves } = at.view;
      // A move at random is mostly an exception, which hides the reasons for the usual one.
      for (const move of phase === "play" ? [pick(moves), guided(at.view)] : [moves[0], moves.at(-1)]) {
        // A winner's reason asks the expert for the next lead, which is slow in an ending.
        if (move.type === "play" && wins(at, move) && othersOf(at).length < 2) continue;
        const reason = reasonFor(at.view, { move, outcome: null });
        made[reason.code] ??= [];
        made[reason.code].push([at, move, reason]);
      }
    }
  });
  test("has a check, whatever its kind", () => {
    expect(Object.keys(made).sort()).toEqual(Object.keys(CLAIMS).sort());
  });
  test("that tells of nothing special never goes against the guide without saying so", () => {
    const everyday = ["leadsPoor", "leadsBacked", "winsRound", "winsForPoor", "slipsCheapest", "winsLater"];
    for (const [{ view }, move] of everyday.flatMap((code) => made[code]))
      expect([undefined, "noWayBack", "missedSplit"]).toContain(breachOf(view, move, guided(view))?.code);
  });
  test.each(Object.keys(CLAIMS))("%s is true wherever it is said", (code) => {
    const untrue = made[code].filter((args) => !CLAIMS[code](...args));
    expect(untrue.map(([{ view }, move, reason]) => JSON.stringify([view.hand, move, reason]))).toEqual([]);
  });
});

test("what a hint calls sure with two left is sure, and its line is legal to the end", () => {
  for (const { hand, view } of endings) {
    const advice = hint(view);
    expect(new Set(advice.map(({ move }) => move))).toEqual(new Set(view.legalMoves));
    for (const { move, outcome } of advice) expect(outcome).toBe(winsByForce(hand, move) ? "wins" : "loses");
    const { move, outcome, line } = advice[0];
    const { code } = reasonFor(view, advice[0]);
    const isShort = playersLeft(hand).some((player) => hand.cardCounts[player] <= 5);
    expect(code === "bestChance").toBe(isShort && advice.every((one) => one.outcome === "loses"));
    if (outcome === "loses") continue;
    const end = line.reduce(
      (now, next) => (now && checkMove(now, next) === null ? after(now, next) : null),
      hand,
    );
    expect([line[0], end.finished[hand.finished.length]]).toEqual([move, view.me]);
  }
});

test("at a full table, a hint's line takes the player out with nobody able to play", () => {
  const runs = positions.filter((at) => othersOf(at).length > 1 && at.view.hand.length < 5).slice(0, 200);
  const lines = runs.filter(({ view }) => hint(view)[0].line?.length > 1);
  expect(lines.length).toBeGreaterThan(10);
  for (const { hand, view } of lines) {
    const end = hint(view)[0].line.reduce((now, set, i) => {
      const turn = i === 0 ? now : afterPasses(now, true);
      expect(checkMove(turn, set)).toBeNull();
      return after(turn, set);
    }, hand);
    expect(end.finished[hand.finished.length]).toBe(view.me);
  }
});
