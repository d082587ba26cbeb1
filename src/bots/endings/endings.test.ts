import { expect, test } from "vitest";
import { randomRules } from "../../../test/support/rules.ts";
import { cardsOf, countsOf, deckOf } from "../../rules/cards.ts";
import { waitingFor } from "../../rules/hand.ts";
import { legalMoves } from "../../rules/legality.ts";
import { applyMove, startHand } from "../../rules/play.ts";
import { seededRandom, shuffle } from "../../rules/random.ts";
import { isReversed } from "../../rules/revolution.ts";
import { after, cardsLeft, playersLeft } from "../position.ts";
import { startPuzzle } from "../puzzles/puzzle.ts";
import { fallibleMoves } from "./fallible.ts";
import { perfectMove, winningLine } from "./perfect.ts";
import { isUnbeatable, runFrom } from "./runs.ts";
import { Solver } from "./solver.ts";

const random = seededRandom(1);
const pick = (items) => items[Math.floor(random() * items.length)];

/** Through the rules alone: who goes out next. */
function bruteWinner(hand) {
  if (hand.phase === "over") return hand.finished.at(-2);
  const wins = legalMoves(hand, hand.turn).some((move) => bruteWinner(after(hand, move)) === hand.turn);
  return wins ? hand.turn : playersLeft(hand).find((player) => player !== hand.turn);
}

/** Turns of random play from small deals that are rich in sets and Jesters, under any mix of rules. */
function* turns(hands) {
  for (let i = 0; i < hands; i++) {
    const rules = randomRules(random);
    const deck = deckOf(rules.highestRank);
    const numbers = [13, pick(deck), pick(deck), pick(deck), pick(deck), pick(deck), 1, 2];
    const cards = shuffle(
      deck.filter((card) => numbers.includes(card)),
      random,
    );
    const players = Math.min(2 + (i % 3), Math.floor(cards.length / 5));
    if (players < 2) continue;
    const hand = startHand(
      Array.from({ length: players }, () => cards.splice(0, 5)),
      rules,
      random,
    );
    while (hand.phase !== "over") {
      if (hand.phase === "play") yield hand;
      applyMove(hand, pick(legalMoves(hand, waitingFor(hand)[0])));
    }
  }
}

function* endings(hands) {
  for (const hand of turns(hands)) if (playersLeft(hand).length === 2 && cardsLeft(hand) <= 9) yield hand;
}

test("the solver agrees with brute force on every move, under random mixes of rules", () => {
  const met = { thirdPlayersSet: 0, reversed: 0, jesters: 0, ties: 0, bound: 0 };
  for (const hand of endings(1500)) {
    const solver = new Solver(hand);
    for (const move of legalMoves(hand, hand.turn))
      if (solver.wins(hand, move) !== (bruteWinner(after(hand, move)) === hand.turn))
        expect.fail(JSON.stringify({ hand, move }));
    if (hand.cardCounts[hand.toBeat?.player] === 0) met.thirdPlayersSet++;
    if (isReversed(hand.order)) met.reversed++;
    if (hand.counts[hand.turn][13] > 0) met.jesters++;
    if (legalMoves(hand, hand.turn).some(({ cards }) => cards && cards[0] === hand.toBeat?.cards[0]))
      met.ties++;
    if (hand.passed !== 0) met.bound++;
  }
  for (const count of Object.values(met)) expect(count).toBeGreaterThan(20);
});

test("twenty cards are always solved, and a whole deck is given up on", () => {
  const hard = startPuzzle({
    mine: [1, 3, 6, 7, 8, 8, 10, 11, 12, 13],
    theirs: [3, 4, 5, 7, 8, 8, 8, 10, 10, 11],
    toBeat: null,
  });
  const solver = new Solver(hard);
  expect(legalMoves(hard, 0).map((move) => solver.wins(hard, move))).not.toContain(null);
  for (const size of [14, 20, 40]) {
    const deck = shuffle(deckOf(12), seededRandom(size));
    const big = startPuzzle({ mine: deck.slice(0, size), theirs: deck.slice(-size), toBeat: null });
    const bounded = new Solver(big);
    expect(legalMoves(big, 0).map((move) => bounded.wins(big, move))).toContain(null);
    expect(bounded.positions).toBeLessThan(size === 14 ? 20_100 : 1100);
  }
});

test("a winning line is legal, stays won at every move and ends with the winner out, in big endings too", () => {
  let beyondTheLimit = 0;
  for (let i = 0; i < 120; i++) {
    const deck = shuffle(deckOf(12), random);
    const size = 4 + (i % 12);
    let hand = startPuzzle({ mine: deck.slice(0, size), theirs: deck.slice(-size), toBeat: null });
    const solver = new Solver(hand);
    const first = legalMoves(hand, 0).findLast((move) => solver.wins(hand, move));
    if (!first) continue;
    for (const move of winningLine(solver, hand, first)) {
      expect(legalMoves(hand, hand.turn)).toContain(move);
      hand = after(hand, move);
      if (cardsLeft(hand) <= 9) expect(bruteWinner(hand)).toBe(0);
    }
    expect(hand.finished).toEqual([0, 1]);
    if (size > 10 && solver.positions >= 20_000) beyondTheLimit++;
  }
  expect(beyondTheLimit).toBeGreaterThan(3);
});

test("where every move loses, the one chosen gives a fallible opponent the greatest chance to go wrong", () => {
  function hope(hand, me) {
    if (bruteWinner(hand) === me) return 1;
    if (hand.phase === "over") return 0;
    if (hand.turn === me) return Math.max(...legalMoves(hand, me).map((move) => hope(after(hand, move), me)));
    return fallibleMoves(hand).reduce(
      (sum, { move, chance }) => sum + chance * hope(after(hand, move), me),
      0,
    );
  }
  let mattered = 0;
  for (const hand of endings(500)) {
    if (cardsLeft(hand) > 7 || bruteWinner(hand) === hand.turn) continue;
    const hopes = legalMoves(hand, hand.turn).map((move) => hope(after(hand, move), hand.turn));
    expect(hope(after(hand, perfectMove(hand)), hand.turn)).toBeCloseTo(Math.max(...hopes), 9);
    if (Math.min(...hopes) < Math.max(...hopes)) mattered++;
  }
  expect(mattered).toBeGreaterThan(50);
});

test("a run is found exactly where some order of unbeatable sets goes out, and nobody can break into it", () => {
  function bruteRun(hand, known, move) {
    if (move.type !== "play") return false;
    const next = { ...after(hand, move), turn: known.me, toBeat: null };
    if (next.cardCounts[known.me] === 0) return true;
    return (
      isUnbeatable(known, move.cards) &&
      legalMoves(next, known.me).some((lead) => bruteRun(next, { ...known, passed: 0 }, lead))
    );
  }
  let long = 0;
  for (const start of turns(600)) {
    const { turn: me, counts, cardCounts, rules, passed } = start;
    const unseen = countsOf(counts.flatMap((held, player) => (player === me ? [] : cardsOf(held))));
    const known = { me, rules, passed, held: counts[me], unseen, cardCounts };
    for (const move of legalMoves(start, me)) {
      const run = runFrom(known, move);
      expect(run !== null).toBe(bruteRun(start, known, move));
      if (run === null) continue;
      let hand = start;
      for (const set of run) {
        while (hand.turn !== me) {
          expect(legalMoves(hand, hand.turn)).toHaveLength(1);
          hand = after(hand, legalMoves(hand, hand.turn)[0]);
        }
        expect(legalMoves(hand, me)).toContain(set);
        hand = after(hand, set);
      }
      expect(hand.finished[start.finished.length]).toBe(me);
      if (run.length >= 3) long++;
    }
  }
  expect(long).toBeGreaterThan(100);
});
