import fc from "fast-check";
import { expect, test } from "vitest";
import { randomRules } from "../../test/support/rules.ts";
import { cardsOf, countsOf, JESTER } from "./cards.ts";
import { dealCards } from "./deal.ts";
import { isSetFresh, mustPassInPublic } from "./forced.ts";
import { copyHand, waitingFor } from "./hand.ts";
import { legalMoves } from "./legality.ts";
import { STANDARD_RULES } from "./options.ts";
import { applyMove, startHand } from "./play.ts";
import { seededRandom } from "./random.ts";

const games = fc.record({ players: fc.integer({ min: 2, max: 12 }), seed: fc.nat() });

/**
 * Tries hands for the player on turn out of the cards that are really left: each amount of each number with each
 * amount of Jesters, filled up with other cards. Those are all the hands that differ in what they can play.
 */
function couldPlay(hand) {
  const { turn, history, cardCounts } = hand;
  const left = hand.counts.flatMap(cardsOf);
  const jesters = countsOf(left)[JESTER];
  const shown = history[0].type === "revolution";
  const amounts = shown ? [history[0].player === turn ? jesters : 0] : [0, 1, 2].slice(0, jesters + 1);
  const trial = copyHand(hand);
  return [...new Set(left)].some((number) =>
    amounts.some((wild) => {
      const others = left.filter((card) => card !== JESTER);
      const first = others.toSorted((a, b) => Number(b === number) - Number(a === number));
      const cards = [...Array(wild).fill(JESTER), ...first].slice(0, cardCounts[turn]);
      trial.counts[turn] = countsOf(cards);
      return legalMoves(trial, turn).some(({ type }) => type === "play");
    }),
  );
}

test("public facts force a pass exactly when no hand that fits them could play, under any rules", () => {
  const seen = new Set();
  const check = ({ players, seed }) => {
    const random = seededRandom(seed);
    const rules = randomRules(random);
    const hand = startHand(dealCards(players, random, rules.highestRank), rules, random);
    while (hand.phase !== "over") {
      const moves = legalMoves(hand, waitingFor(hand)[0]);
      if (hand.toBeat) {
        const forced = mustPassInPublic(hand, hand.turn, hand.toBeat.cards);
        expect(forced).toBe(!couldPlay(hand));
        if (forced) expect(moves.map(({ type }) => type)).toEqual(["pass"]);
        seen.add(`${forced} ${hand.history[0].type}`);
      }
      applyMove(hand, moves[Math.floor(random() * moves.length)]);
    }
  };
  fc.assert(fc.property(games, check), { seed: 22, numRuns: 120 });
  expect(seen.size).toBe(4);
});

const play = (...cards) => ({ type: "play", player: 0, cards });
const revolution = (player) => ({ type: "revolution", player });
const factsOf = (history, held) => ({ rules: STANDARD_RULES, cardCounts: [9, held, 9], history });

test.each([
  ["the 1 is on the table", [play(1)], 9, true],
  ["too few cards are held", [play(9, 9, 9)], 2, true],
  ["the 1 has been played, and a 2 is to beat", [play(1), play(2)], 9, true],
  ["the 1 may still beat a 2", [play(2)], 9, false],
  ["the 1 and a Jester may beat two 2s", [play(2, 2)], 9, false],
  ["but not once both Jesters are gone", [play(9, 13, 13), play(2, 2)], 9, true],
  ["or someone else has shown them", [revolution(2), play(2, 2)], 9, true],
  ["whoever showed them may use them", [revolution(1), play(2, 2)], 9, false],
  ["unless they hold nothing else", [revolution(1), play(12)], 2, true],
])("public facts force a pass, or don't: %s", (_, history, held, forced) => {
  expect(mustPassInPublic(factsOf(history, held), 1, history.at(-1).cards)).toBe(forced);
});

test("a set is fresh until someone passes who might have beaten it", () => {
  const history = [play(9, 9, 9), { type: "pass", player: 1 }, { type: "pass", player: 2 }];
  const fresh = [0, 1, 2, 3].map((length) => isSetFresh(factsOf(history.slice(0, length), 2)));
  expect(fresh).toEqual([false, true, true, false]);
});
