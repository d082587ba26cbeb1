import { expect, test } from "vitest";
import { randomRules } from "../../../test/support/rules.ts";
import { playHeat, standing } from "../../lab/arena.ts";
import { dealCards } from "../../rules/deal.ts";
import { copyHand, waitingFor } from "../../rules/hand.ts";
import { canBeat, checkMove, legalMoves } from "../../rules/legality.ts";
import { STANDARD_RULES } from "../../rules/options.ts";
import { applyMove, startHand } from "../../rules/play.ts";
import { seededRandom } from "../../rules/random.ts";
import { viewOf } from "../../rules/view.ts";
import { easy } from "../easy.ts";
import { medium } from "../medium.ts";
import { after } from "../position.ts";
import { breachOf } from "./breach.ts";
import { guided } from "./guided.ts";
import { PRINCIPLES } from "./principles.ts";

// Each claim is checked against the whole hand, hidden cards included, at tables of every size and house rule.

const random = seededRandom(8);
const pick = (items) => items[Math.floor(random() * items.length)];

const breaches = [];
for (let i = 0; i < 132; i++) {
  const rules = randomRules(random);
  const hand = startHand(dealCards(2 + (i % 11), random, rules.highestRank), rules, random);
  while (hand.phase !== "over") {
    const view = viewOf(hand, waitingFor(hand)[0]);
    for (let pair = 0; pair < 2 && view.legalMoves.length > 1; pair++) {
      const [played, better] = [pick(view.legalMoves), pick(view.legalMoves)];
      const breach = breachOf(view, played, better);
      if (breach) breaches.push({ hand: copyHand(hand), view, played, better, breach });
    }
    applyMove(hand, guided(view));
  }
}

const all = (cards, number) => cards.filter((card) => card === number);
const numbers = (cards) => [...new Set(cards)].filter((card) => card !== 13);
const kept = (view, move) =>
  (move.cards ?? []).reduce((left, card) => left.toSpliced(left.indexOf(card), 1), view.hand);
const worseThan = (view, [number]) => numbers(view.hand).filter((other) => other > number).length;
const betterThan = (view, [number]) => numbers(view.hand).filter((other) => other < number).length;
const poorSets = (cards) => numbers(cards).filter((number) => number >= 6).length;
const clears = (view, move) => !kept(view, move).includes(move.cards[0]);
const others = ({ hand, view }) => hand.counts.filter((_, player) => player !== view.me);

/** The position once the round is over, if nobody can follow. */
function unopposed(hand, move) {
  const next = after(hand, move);
  while (next.toBeat && next.phase === "play") {
    const moves = legalMoves(next, next.turn);
    if (moves.length > 1) return null;
    applyMove(next, moves[0]);
  }
  return next;
}

/** Whether the move starts a line that nobody can interrupt, and that goes out with these cards. */
function goesHome(hand, move, last) {
  if (move.cards.length === hand.cardCounts[move.player]) return String(move.cards) === String(last);
  const next = unopposed(hand, move);
  return next !== null && legalMoves(next, move.player).some((lead) => goesHome(next, lead, last));
}

const namesBoth = ({ played, better }, { cards, spent }) =>
  String(cards) === String(better.cards) && String(spent) === String(played.cards);
const isTooEarly = ({ view, played, better }, { spent, worse, count }) =>
  better.type === "pass" &&
  String(spent) === String(played.cards) &&
  worse === worseThan(view, spent) &&
  count === betterThan(view, spent) &&
  worse >= count + 2;
const couldFollow = ({ played, better }, { cards }) =>
  played.type === "pass" && String(cards) === String(better.cards);
const shedsPoorSet = ({ view, played, better }, { cards }) =>
  cards[0] >= 6 &&
  poorSets(kept(view, better)) < poorSets(kept(view, played)) &&
  String(cards) === String(all(view.hand, cards[0])) &&
  !kept(view, better).includes(cards[0]) &&
  kept(view, played).includes(cards[0]);

const CLAIMS = {
  ledGood: (at, facts) =>
    !at.view.toBeat && namesBoth(at, facts) && facts.spent[0] < facts.cards[0] && clears(at.view, at.better),
  noWayBack: (at, facts) => {
    const beats = (set, lead) => set.length === lead.length && set[0] < lead[0];
    const sets = numbers(at.view.hand).map((number) => all(at.view.hand, number));
    return (
      !at.view.toBeat &&
      namesBoth(at, facts) &&
      sets.some((set) => String(set) === String(facts.backer)) &&
      beats(facts.backer, facts.cards) &&
      !sets.some((set) => beats(set, facts.spent))
    );
  },
  missedChance: (at, facts) => couldFollow(at, facts) && clears(at.view, at.better),
  spareWinner: (at, facts) => couldFollow(at, facts) && clears(at.view, at.better),
  overpaid: (at, facts) =>
    at.view.toBeat && namesBoth(at, facts) && facts.spent[0] < facts.cards[0] && clears(at.view, at.better),
  spentBest: (at, facts) => isTooEarly(at, facts) && facts.count === 0,
  spentGood: (at, facts) => isTooEarly(at, facts) && facts.count > 0,
  idleSplit: (at, { whole, left }) => {
    const { view, played } = at;
    const together = others(at).reduce((sum, held) => sum.map((count, card) => count + held[card]));
    return (
      String(whole) === String(all(view.hand, played.cards[0])) &&
      String(left) === String(all(kept(view, played), played.cards[0])) &&
      numbers(kept(view, played)).length === numbers(view.hand).length &&
      canBeat(together, played.cards, view.rules)
    );
  },
  missedSplit: (at, facts) => couldFollow(at, facts) && !clears(at.view, at.better),
  earlyJester: ({ view, played, better }, { worse }) =>
    all(kept(view, played), 13).length < all(kept(view, better), 13).length &&
    worse === worseThan(view, played.cards) &&
    worse >= 2,
  loneJester: ({ view, played }) => played.cards[0] === 13 && numbers(view.hand).length > 0,
  goesOut: ({ hand, view, played, better }) =>
    after(hand, better).finished.includes(view.me) && !after(hand, played).finished.includes(view.me),
  sureRun: ({ hand, better }, { cards, last }) => cards === better.cards && goesHome(hand, better, last),
  likelyRun: ({ view, better }, { cards, last }) =>
    cards === better.cards && String(all(last, last[0])) === String(all(kept(view, better), last[0])),
  keptSmall: (at, facts) =>
    shedsPoorSet(at, facts) &&
    at.played.cards.includes(facts.whole[0]) &&
    String(facts.whole) === String(all(at.view.hand, facts.whole[0])) &&
    facts.whole.length > facts.cards.length,
  gaveGood: (at, facts) =>
    shedsPoorSet(at, facts) &&
    at.played.cards.includes(facts.spent[0]) &&
    (facts.spent[0] < 6 || facts.spent[0] === 13),
};

const withCode = (code) => breaches.filter(({ breach }) => breach.code === code);

test("every principle is met, and every kind of breach is checked", () => {
  expect(new Set(breaches.map(({ breach }) => breach.principle))).toEqual(new Set(PRINCIPLES));
  expect(new Set(breaches.map(({ breach }) => breach.code))).toEqual(new Set(Object.keys(CLAIMS)));
});

test.each(Object.keys(CLAIMS))("what is said of %s is true", (code) => {
  const untrue = withCode(code).filter((at) => !CLAIMS[code](at, at.breach));
  expect(
    untrue.slice(0, 1).map(({ view, played, better, breach }) => [view.hand, played, better, breach]),
  ).toEqual([]);
});

test.each(["spareWinner", "missedSplit", "likelyRun"])(
  "what %s says will probably win mostly can't be followed",
  (code) => {
    const cases = withCode(code);
    const safe = cases.filter(({ hand, better }) => unopposed(hand, better));
    expect(safe.length / cases.length).toBeGreaterThan(0.6);
  },
);

test("two moves are each faulted beside the other only where one splits and one spends a Jester", () => {
  const opposed = breaches.flatMap(({ view, played, better, breach }) => {
    const reverse = breachOf(view, better, played);
    return reverse ? [[breach.principle, reverse.principle].sort().join()] : [];
  });
  expect(new Set(opposed)).toEqual(new Set(["saveJester,splitToWin"]));
});

test("a difference that no principle covers gets none", () => {
  const hand = startHand(
    [
      [3, 4, 8, 8, 12],
      [5, 6, 7, 9, 9],
    ],
    { taxes: "none" },
  );
  applyMove(hand, { player: 0, type: "play", cards: [12] });
  applyMove(hand, { player: 1, type: "play", cards: [5] });
  const [four, three] = [4, 3].map((card) => ({ player: 0, type: "play", cards: [card] }));
  expect(checkMove(hand, three)).toBeNull();
  expect(breachOf(viewOf(hand, 0), four, three)).toBeNull();
});

test("a bot that only follows the guide beats easy by about as much as medium does", () => {
  const match = { ...STANDARD_RULES, players: 6, seed: 1 };
  const [reader, rival] = [guided, medium].map((bot) => standing([playHeat(bot, easy, match, 0, 100)], 6));
  expect(reader.meanPlace).toBeLessThan(rival.meanPlace + rival.margin95);
});
