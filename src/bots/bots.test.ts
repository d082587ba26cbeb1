import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { randomRules } from "../../test/support/rules.ts";
import { playHeat, standing } from "../lab/arena.ts";
import { refereed } from "../lab/entrants.ts";
import { deckOf } from "../rules/cards.ts";
import { dealCards } from "../rules/deal.ts";
import { STANDARD_RULES } from "../rules/options.ts";
import { applyMove, startHand } from "../rules/play.ts";
import { playOut } from "../rules/playout.ts";
import { seededRandom } from "../rules/random.ts";
import { viewOf } from "../rules/view.ts";
import { bots } from "./index.ts";
import { instinct } from "./search/instinct.ts";

const meanPlace = (bot, field, deals, players = 6, rules = {}) =>
  standing([playHeat(bot, field, { ...STANDARD_RULES, ...rules, players, seed: 1 }, 0, deals)], players)
    .meanPlace;

test.each(Object.entries(bots))("%s chooses among the most moves that there can be", (_, bot) => {
  // Three of every number, as far as the deck has them, under a tax of three.
  const cards = deckOf(12).filter((card, i, deck) => deck[i - 3] !== card && card !== 13);
  const rest = deckOf(12).filter((card, i, deck) => deck[i - 3] === card && card !== 13);
  const deal = [
    [...cards, ...rest.slice(0, 6), 13],
    [...rest.slice(6), 13],
  ];
  const view = viewOf(startHand(deal, { taxCards: 3 }), 0);
  expect(view.legalMoves.length).toBeGreaterThan(400);
  expect(view.legalMoves).toContain(bot(view, seededRandom(1)));
});

test.each(Object.entries({ ...bots, instinct }))(
  "%s moves legally at every size and under random mixes of rules, from a view sent as JSON",
  (name, bot) => {
    const random = seededRandom(1);
    const remote = refereed((view) => {
      const move = bot(JSON.parse(JSON.stringify(view)), random);
      expect(bot(view, random)).toEqual(move);
      return move;
    }, name);
    for (let players = 2; players <= 12; players++) {
      // Search is slow, so the expert meets one mix at each size.
      for (let mixes = name === "expert" ? 1 : 9; mixes > 0; mixes--) {
        const rules = randomRules(random);
        const hand = startHand(dealCards(players, random, rules.highestRank), rules, random);
        expect(playOut(hand, Array(players).fill(remote), random)).toHaveLength(players);
      }
    }
  },
);

test.each([
  ["splits freely rather than spend a Jester", [3, 3, 3, 8, 13], [9, 9], [3, 3]],
  ["spends Jesters on its worst rank", [3, 3, 8, 13, 13], [9, 9, 9], [8, 13, 13]],
  ["passes only when it must", [10, 13], [9], undefined],
])("easy %s", (_, cards, toBeat, played) => {
  const hand = startHand([[...toBeat, 12], cards, [12]], { taxes: "none" });
  applyMove(hand, { player: 0, type: "play", cards: toBeat });
  expect(bots.easy(viewOf(hand, 1), Math.random).cards).toEqual(played);
});

test("medium places 2.6 or better against five easy, and five of it hold off one easy", () => {
  expect(meanPlace(bots.medium, bots.easy, 1000)).toBeLessThan(2.6);
  expect(meanPlace(bots.easy, bots.medium, 300)).toBeGreaterThan(3.6);
});

test("without search the expert places 2.2 or better against five easy", () => {
  expect(meanPlace(instinct, bots.easy, 1000)).toBeLessThan(2.2);
});

test("without search the expert places 3 or better against five medium under binding passes and ties", () => {
  expect(meanPlace(instinct, bots.medium, 300, 6, { passing: "binding", ties: "allowed" })).toBeLessThan(3);
});

test.each([2, 3, 4, 8, 12])(
  "without search the expert beats par against medium at a table of %i",
  (players) => {
    expect(meanPlace(instinct, bots.medium, 150, players)).toBeLessThan((players + 1) / 2);
  },
);

test("the expert's weights are at most 300 kB gzipped", () => {
  const files = ["expert", "clues"].map((name) =>
    readFileSync(new URL(`network/${name}.generated.ts`, import.meta.url)),
  );
  expect(gzipSync(Buffer.concat(files)).length).toBeLessThan(300_000);
});

test("no bot uses arithmetic that one engine rounds differently from another", () => {
  const sources = readdirSync(import.meta.dirname, { recursive: true }).filter((name) =>
    /(?<!\.test|\.generated)\.ts$/.test(name),
  );
  const inexact = / \*\*=? |Math\.(?!(?:min|max|abs|floor|ceil|round|sqrt|imul|LN2)\b)/;
  expect(sources).toContain("medium.ts");
  expect(
    sources.filter((name) => inexact.test(readFileSync(new URL(name, import.meta.url), "utf8"))),
  ).toEqual([]);
});
