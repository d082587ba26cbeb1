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
import { after, cardsLeft, playersLeft } from "../position.ts";
import { hint } from "./hint.ts";
import { reasonsFor } from "./reasons.ts";

// Each claim is checked against the whole hand, hidden cards included, by playing it through the rules.

const random = seededRandom(3);
const pick = (items) => items[Math.floor(random() * items.length)];

/** Some positions from each of 3,000 hands of every size and option, played now plainly and now at random. */
const positions = [];
const endings = [];
for (let i = 0; i < 3000; i++) {
  const rules = randomRules(random);
  const hand = startHand(dealCards(2 + (i % 11), random, rules.highestRank), rules, random);
  const small = [];
  while (hand.phase !== "over") {
    const me = waitingFor(hand)[0];
    const isLastWord = playersLeft(hand).every((player) => player === me || hand.passed & (1 << player));
    const share = {
      revolution: 1,
      tax: me === 2 ? 0.1 : 0.02,
      play: isLastWord ? 0.3 : cardsLeft(hand) < 25 || hand.counts[me][13] > 0 ? 0.08 : 0.01,
    }[hand.phase];
    if (random() < share) positions.push({ hand: copyHand(hand), view: viewOf(hand, me) });
    if (playersLeft(hand).length === 2 && cardsLeft(hand) <= 12 && legalMoves(hand, me).length > 1)
      small.push({ hand: copyHand(hand), view: viewOf(hand, me) });
    applyMove(hand, random() < 0.15 ? pick(legalMoves(hand, me)) : chooseMove(hand, me, easy, random));
  }
  endings.push(...small.slice(0, 1));
}

const same = (a, b) => String(a) === String(b);
const copies = (cards, card) => cards.filter((held) => held === card).length;
const naturals = (cards) => cards.filter((card) => card !== 13);
const keptBy = ({ view }, move) =>
  (move.cards ?? []).reduce((left, card) => left.toSpliced(left.indexOf(card), 1), view.hand);
const othersCards = ({ hand, view }) =>
  hand.counts[0].map((_, card) =>
    hand.counts.reduce((sum, held, player) => sum + (player === view.me ? 0 : held[card]), 0),
  );
const plays = ({ view }) => view.legalMoves.filter(({ type }) => type === "play");
const clears = (at, move) => !keptBy(at, move).includes(move.cards[0]);
const isWild = ({ cards }) => cards[0] !== 13 && cards.includes(13);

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
const leadsNext = ({ hand }, move) =>
  move.type === "play" && afterPasses(after(hand, move), true)?.turn === move.player;

function runsOut({ hand }, move, { line }) {
  const end = line.reduce((now, set, i) => {
    const turn = now && (i === 0 ? now : afterPasses(now, true));
    return turn && checkMove(turn, set) === null ? after(turn, set) : null;
  }, hand);
  return line[0] === move && end?.finished[hand.finished.length] === move.player;
}

/** The hand once its taxes are over. */
function atPlay({ hand }, move) {
  const next = after(hand, move);
  while (next.phase !== "play") applyMove(next, legalMoves(next, waitingFor(next)[0])[0]);
  return next;
}
const unpaid = (at) => atPlay(at, at.view.legalMoves[1]).exchanges;

const REASONS = {
  goesOut: ({ hand }, move) => after(hand, move).finished[hand.finished.length] === move.player,
  runsOut,
  unbeatable: (at, move) => !canBeat(othersCards(at), move.cards, at.hand.rules) && leadsNext(at, move),
  nobodyHasEnough: (at, move) =>
    at.hand.cardCounts.every((count, player) => player === move.player || count < move.cards.length) &&
    leadsNext(at, move),
  othersPassed: (at, move) => at.hand.passed !== 0 && leadsNext(at, move),
  trades: (at, move, { partner }) => {
    const { gave, received } = viewOf(atPlay(at, move), move.player).tax;
    return at.view.hand.includes(gave[0]) && at.hand.counts[partner][received[0]] > 0;
  },
  contests: ({ hand }, _, { count }) =>
    playersLeft(hand).length > 2 &&
    hand.cardCounts[hand.toBeat.player] === count &&
    afterPasses(hand, false).turn === hand.toBeat.player,
  fewBeat: (at, move, { count }) => {
    const answers = turnMoves(0, othersCards(at), move.cards, at.hand.rules).slice(0, -1);
    return count > 0 && count === new Set(answers.map(({ cards }) => cards[0])).size;
  },
  shedsWorst: (at, move) =>
    move.cards[0] !== 13 && naturals(keptBy(at, move)).every((card) => card < move.cards[0]),
  wholeSet: (at, move) => clears(at, move) && !isWild(move),
  shedsMany: (at, move, { count }) => clears(at, move) && !isWild(move) && count === move.cards.length,
  usesJesters: (at, move) => clears(at, move) && isWild(move),
  splits: (at, move, { kept }) =>
    kept.length > 0 &&
    same(
      kept,
      keptBy(at, move).filter((card) => card === move.cards[0]),
    ),
  leaves: (at, move, { kept }) => same(kept, keptBy(at, move)),
  forced: ({ hand, view }) => !canBeat(hand.counts[view.me], hand.toBeat.cards, hand.rules),
  needsJesters: (at) => plays(at).length > 0 && plays(at).every(({ cards }) => cards.includes(13)),
  wouldSplit: (at) => plays(at).length > 0 && plays(at).every((play) => !clears(at, play)),
  splitOrJester: (at) => plays(at).length > 1 && plays(at).every((play) => !clears(at, play) || isWild(play)),
  saves: (at, _, { kept }) => plays(at).some(({ cards }) => same(cards, kept)),
  taxClears: (at, move, { cleared }) =>
    same(
      cleared,
      [...new Set(move.cards)].filter((card) => !keptBy(at, move).includes(card)),
    ),
  taxKeepsBest: (at, move, { kept }) =>
    kept[0] === Math.min(...at.view.hand) &&
    !move.cards.includes(kept[0]) &&
    kept.length === copies(at.view.hand, kept[0]),
  taxThins: (at, move) => at.view.hand.every((card) => keptBy(at, move).includes(card)),
  takesThrone: (at, move) => atPlay(at, move).order[0] === move.player,
  takesThroneAndLead: (at, move) =>
    atPlay(at, move).order[0] === move.player && atPlay(at, move).turn === move.player,
  escapesTaxes: (at, move, { count }) =>
    same(cardsOf(atPlay(at, move).counts[move.player]), at.view.hand) &&
    unpaid(at).some(({ peon, tribute }) => peon === move.player && tribute.length === count),
  cancelsTaxes: (at, move) => atPlay(at, move).exchanges.length === 0 && unpaid(at).length > 0,
  keepsTaxes: (at, move) =>
    atPlay(at, move).exchanges.some(({ dalmuti, tribute }) => dalmuti === move.player && tribute),
  keepsSecret: (at, move) => at.view.order.length > 2 && after(at.hand, move).history.length === 0,
  keepsRanks: (at, move) => same(atPlay(at, move).order, at.view.order),
};

function lineWins({ hand }, move, { line }) {
  const end = line.reduce(
    (now, next) => (now && checkMove(now, next) === null ? after(now, next) : null),
    hand,
  );
  return line[0] === move && end?.finished[hand.finished.length] === move.player && winsByForce(hand, move);
}

const PROOFS = {
  winsByForce: lineWins,
  bestChance: ({ hand, view }) => view.legalMoves.every((move) => !winsByForce(hand, move)),
};

/** A test for each kind of claim. `claims` yields the arguments of its check, of which the third is the claim. */
function testEach(checks, claims) {
  const made = new Map();
  beforeAll(() => {
    for (const args of claims()) {
      if (!made.has(args[2].code)) made.set(args[2].code, []);
      made.get(args[2].code).push(args);
    }
  });
  test("every kind that is made has a check", () => {
    expect([...made.keys()].sort()).toEqual(Object.keys(checks).sort());
  });
  test.each(Object.keys(checks))("%s is true wherever it is said", (code) => {
    expect(made.get(code).length).toBeGreaterThan(10);
    expect(made.get(code).find((args) => !checks[code](...args))).toBeUndefined();
  });
}

describe("a reason for a move", () => {
  testEach(REASONS, function* () {
    for (const at of positions)
      for (const move of at.view.legalMoves)
        for (const reason of reasonsFor(at.view, move)) yield [at, move, reason];
  });
});

describe("a reason from the solver", () => {
  testEach(PROOFS, function* () {
    for (const at of endings) {
      const advice = hint(at.view);
      for (const { move, outcome } of advice)
        expect(outcome).toBe(winsByForce(at.hand, move) ? "wins" : "loses");
      if (advice[0].reason.code in PROOFS) yield [at, advice[0].move, advice[0].reason];
    }
  });
});

test("a hint lists every legal move once, and gives no two the same reason", () => {
  for (const { view } of positions.filter((_, i) => i % 30 === 0)) {
    const advice = hint(view);
    expect(new Set(advice.map(({ move }) => move))).toEqual(new Set(view.legalMoves));
    const said = advice.map(
      ({ reason: { code, count, kept, cleared, partner } }) =>
        `${code} ${count} ${kept} ${cleared} ${partner}`,
    );
    expect(new Set(said).size).toBe(view.legalMoves.length);
  }
});
