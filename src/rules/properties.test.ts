import fc from "fast-check";
import { expect, test } from "vitest";
import { randomRules } from "../../test/support/rules.ts";
import {
  applyMove,
  cardsOf,
  checkMove,
  copyHand,
  countsOf,
  dealCards,
  deckOf,
  JESTER,
  legalMoves,
  RECORD_FORMAT,
  replay,
  seededRandom,
  startHand,
  tryMove,
  viewOf,
  waitingFor,
} from "../index.ts";
import { handSizes } from "./deal.ts";
import { passedIn } from "./passes.ts";
import { shuffle } from "./random.ts";

const games = fc
  .record({ players: fc.integer({ min: 2, max: 12 }), seed: fc.nat() })
  .map((game) => ({ ...game, ...randomRules(seededRandom(~game.seed)) }));

const forAll = (numRuns, check) => fc.assert(fc.property(games, check), { seed: 80, numRuns });
const pick = (items, random) => items[Math.floor(random() * items.length)];
const ascending = (cards) => cards.toSorted((a, b) => a - b);

/** Plays a hand at random, and calls `visit` before every move. */
function playAtRandom({ players, seed, ...rules }, visit) {
  const random = seededRandom(seed);
  const deal = dealCards(players, random, rules.highestRank);
  const hand = startHand(deal, rules, random);
  const moves = [];
  // Every play sheds a card, and fewer than `players` passes follow it.
  while (hand.phase !== "over" && moves.length <= 80 * players + 4) {
    visit?.(hand, random);
    moves.push(pick(legalMoves(hand, pick(waitingFor(hand), random)), random));
    applyMove(hand, moves.at(-1));
  }
  return {
    hand,
    record: {
      format: RECORD_FORMAT,
      rules,
      players: deal.map((_, i) => `P${i}`),
      deal,
      lots: hand.lots ?? undefined,
      moves,
    },
  };
}

test("a deal is the whole deck, with the extra cards at the top", () => {
  expect(handSizes(6, 12)).toEqual([14, 14, 13, 13, 13, 13]);
  forAll(200, ({ players, seed, highestRank }) => {
    const deal = dealCards(players, seededRandom(seed), highestRank);
    expect(ascending(deal.flat())).toEqual(deckOf(highestRank));
    expect(deal.map((cards) => cards.length)).toEqual(handSizes(players, highestRank));
  });
});

test("cards are conserved", () => {
  forAll(60, (game) => {
    playAtRandom(game, (hand) => {
      const held = hand.counts.map(cardsOf);
      const played = hand.history.flatMap((move) => move.cards ?? []);
      expect(ascending([...held.flat(), ...played]).join()).toBe(deckOf(game.highestRank).join());
      expect(held.map((cards) => cards.length)).toEqual(hand.cardCounts);
    });
  });
});

test("every hand ends with everyone placed, and its record replays to the same end", () => {
  forAll(400, (game) => {
    const { hand, record } = playAtRandom(game);
    expect(hand.phase).toBe("over");
    expect(ascending(hand.finished)).toEqual([...record.players.keys()]);
    expect(hand.cardCounts.filter((count) => count > 0)).toHaveLength(1);
    expect(replay(JSON.parse(JSON.stringify(record))).hand).toEqual(hand);
  });
});

/** Every set that a deck could make, and every one or two cards. */
const selections = new Map();
for (let rank = 1; rank <= JESTER; rank++) {
  const add = (cards) => selections.set(cards.join(), cards);
  for (let other = rank; other <= JESTER; other++) add([rank, other]);
  for (let naturals = 0; naturals <= rank + 1; naturals++) {
    for (const jesters of [[], [JESTER], [JESTER, JESTER]]) add([...Array(naturals).fill(rank), ...jesters]);
  }
}

test("the listed moves are exactly the accepted ones", () => {
  forAll(25, (game) => {
    playAtRandom(game, (hand, random) => {
      for (const player of [...waitingFor(hand), pick(hand.order, random)]) {
        const held = cardsOf(hand.counts[player]);
        const threes =
          hand.phase === "tax" && hand.rules.taxCards === 3
            ? held.flatMap((a, i) =>
                held.slice(i + 1).flatMap((b, j) => held.slice(i + j + 2).map((c) => [a, b, c])),
              )
            : [];
        const offered = new Map([...selections, ...threes.map((cards) => [cards.join(), cards])]);
        const candidates = [
          ...[null, ...hand.order].map((partner) => ({ player, type: "exchange", partner, cards: [] })),
          ...["pass", "revolution", "decline"].map((type) => ({ player, type })),
          ...["play", "tax"].flatMap((type) =>
            [...offered.values()].map((cards) => ({ player, type, cards })),
          ),
        ];
        const accepted = candidates.filter((move) => checkMove(hand, move) === null);
        const words = (moves) => moves.map((move) => JSON.stringify(move)).sort();
        expect(words(legalMoves(hand, player))).toEqual(words(accepted));
      }
    });
  });
});

test("a refused move changes nothing", () => {
  forAll(20, (game) => {
    playAtRandom(game, (hand, random) => {
      const copy = copyHand(hand);
      const move = {
        player: hand.turn,
        type: pick(["play", "tax"], random),
        cards: pick([...selections.values()], random),
      };
      const refused = tryMove(copy, move) !== null;
      expect(JSON.stringify(copy) === JSON.stringify(hand)).toBe(refused);
    });
  });
});

test("changing hidden cards never changes a view", () => {
  forAll(40, (game) => {
    playAtRandom(game, (hand, random) => {
      const me = pick(hand.order, random);
      const other = copyHand(hand);
      const others = hand.order.filter((player) => player !== me);
      const hidden = shuffle(
        others.flatMap((player) => cardsOf(hand.counts[player])),
        random,
      );
      for (const player of others) other.counts[player] = countsOf(hidden.splice(0, hand.cardCounts[player]));
      for (const exchange of other.exchanges) {
        const mine = exchange.dalmuti === me || exchange.peon === me;
        const secret = (cards) => cards?.map(() => 1 + Math.floor(random() * JESTER)) ?? null;
        if (!mine) exchange.tribute = secret(exchange.tribute);
        if (!mine || (hand.phase === "tax" && exchange.peon === me)) exchange.gift = secret(exchange.gift);
      }
      // Of the lots, a Merchant sees the two cards of their own exchange, and everyone the first lead once it is due.
      const traders =
        hand.phase === "play" && hand.trade?.partner ? [hand.trade.merchant, hand.trade.partner] : [];
      const merchants = hand.lots?.merchants?.map((card, i) =>
        traders.includes(me) && traders.includes(i + 2) ? card : (card % JESTER) + 1,
      );
      other.lots = hand.lots && { ...hand.lots, merchants, ...(hand.phase === "tax" && { leader: me }) };
      expect(JSON.stringify(viewOf(other, me))).toBe(JSON.stringify(viewOf(hand, me)));
    });
  });
});

test("a view tells who is bound by a pass", () => {
  let bound = 0;
  forAll(60, (game) => {
    playAtRandom({ ...game, passing: "binding" }, (hand) => {
      if (passedIn(viewOf(hand, 0)) !== hand.passed) expect.fail(JSON.stringify(hand));
      if (hand.passed !== 0) bound++;
    });
  });
  expect(bound).toBeGreaterThan(1000);
});

test("nothing done to a view changes the hand", () => {
  const spoil = (value) => {
    if (typeof value !== "object" || value === null) return;
    for (const key of Object.keys(value)) {
      spoil(value[key]);
      Reflect.set(value, key, 99);
    }
  };
  forAll(15, (game) => {
    playAtRandom(game, (hand) => {
      const before = JSON.stringify(hand);
      spoil(viewOf(hand, waitingFor(hand)[0]));
      expect(JSON.stringify(hand)).toBe(before);
    });
  });
});
