import { expect, test } from "vitest";
import { easy } from "../bots/easy.ts";
import { medium } from "../bots/medium.ts";
import {
  applyMove,
  cardsOf,
  checkMove,
  dealCards,
  idleRules,
  legalMoves,
  playOut,
  RECORD_FORMAT,
  ranksAfter,
  replay,
  seededRandom,
  startHand,
  viewOf,
  waitingFor,
} from "../index.ts";
import { refereed } from "../lab/entrants.ts";
import { narrate } from "../records/narration.ts";
import { applyInPublic } from "./log.ts";

const play = (player, ...cards) => ({ player, type: "play", cards });
const pass = (player) => ({ player, type: "pass" });
const offer = (player, partner) => ({ player, type: "exchange", partner, cards: [] });

// The figures were measured on 20,000 deals by another program. The leeway is three standard errors.
test.each([
  [{}, 42.9, 26.7, 7.2, 127],
  [{ passing: "binding" }, 42.9, 26.7, 7.2, 110],
  [{ ties: "allowed" }, 45.5, 29.3, 5.9, 111],
  [{ firstLead: "peon" }, 31.3, 17.9, 13.8, 126],
  [{ taxCards: 1 }, 37.5, 23.4, 9, 126],
  [{ taxCards: 3 }, 47.2, 27.2, 6.4, 127],
])("six easy bots under %j fare as an independent count says", (rules, keeps, stays, rises, length) => {
  const DEALS = 10_000;
  const random = seededRandom(1);
  const sums = [0, 0, 0, 0];
  for (let deal = 0; deal < DEALS; deal++) {
    const moves = [];
    const finished = playOut(startHand(dealCards(6, random), rules), Array(6).fill(easy), random, moves);
    const seen = [
      100 * (finished[0] === 0),
      100 * (finished[5] === 5),
      100 * (finished[0] === 5),
      moves.length,
    ];
    for (const [i, value] of seen.entries()) sums[i] += value / DEALS;
  }
  for (const [i, expected] of [keeps, stays, rises, length].entries())
    expect(Math.abs(sums[i] - expected)).toBeLessThan(1.8);
});

test("under binding passes a set wins the round at once if everyone else has passed", () => {
  const hand = startHand(
    [
      [9, 12],
      [8, 12],
      [7, 12],
      [3, 6, 12],
    ],
    { taxes: "none", passing: "binding" },
  );
  for (const move of [play(0, 9), pass(1), pass(2), play(3, 6), pass(0)]) applyMove(hand, move);
  expect([hand.turn, hand.toBeat, hand.passed]).toEqual([3, null, 0]);
  for (const move of [play(3, 12), pass(0), pass(1), play(2, 7)]) applyMove(hand, move);
  expect(applyInPublic(hand, play(3, 3))).toContainEqual({ type: "went-out", player: 3, place: 0 });
  expect(applyInPublic(hand, pass(2))).toEqual([pass(2), { type: "won-round", player: 3 }]);

  const last = startHand([[9], [8, 12], [7, 12]], { taxes: "none", passing: "binding" });
  for (const move of [play(0, 9), pass(1)]) applyMove(last, move);
  expect(applyInPublic(last, play(2, 7))).toEqual([play(2, 7), { type: "won-round", player: 2 }]);
});

test("the lot gives the first lead to anyone, also after a revolution, and needs a source of chance", () => {
  const deal = [[5], [6], [7], [13, 13]];
  const random = seededRandom(1);
  const leaders = Array.from({ length: 40 }, () => {
    const hand = startHand(deal, { firstLead: "lot" }, random);
    applyMove(hand, { player: 3, type: "revolution" });
    expect(waitingFor(hand)).toEqual([hand.lots.leader]);
    return hand.turn;
  });
  expect(new Set(leaders).size).toBe(4);
  expect(() => startHand(deal, { firstLead: "lot" })).toThrow("source of randomness");
});

const SEVEN = [
  [1, 9, 9],
  [2, 9],
  [3, 10],
  [4, 10],
  [5, 11],
  [6, 11],
  [7, 8, 12],
];
const GIFTS = [
  { player: 0, type: "tax", cards: [9, 9] },
  { player: 1, type: "tax", cards: [9] },
];
const exchanging = (rules) =>
  startHand(SEVEN, { merchantExchange: true, ...rules }, { merchants: [3, 10, 11] });

test("the Merchants' cards move with the taxes, and only those two see them", () => {
  const hand = exchanging();
  expect(waitingFor(hand)).toEqual([0, 1, 2]);
  expect(legalMoves(hand, 2)).toEqual([offer(2, null), offer(2, 3), offer(2, 4)]);
  expect(applyInPublic(hand, offer(2, 4))).toEqual([]);
  expect(viewOf(hand, 4)).toEqual(viewOf(exchanging(), 4));
  expect(GIFTS.flatMap((gift) => applyInPublic(hand, gift))).toEqual([
    { type: "taxes-paid", traders: [2, 4] },
  ]);
  expect([2, 3, 4].map((player) => viewOf(hand, player))).toMatchObject([
    { hand: [10, 11], tax: { gave: [3], received: [11] }, traders: [2, 4] },
    { hand: [4, 10], tax: null, traders: [2, 4], history: [] },
    { hand: [3, 5], tax: { gave: [11], received: [3] } },
  ]);
});

test("a Merchant may decline, and only the highest picks, among Merchants", () => {
  const hand = exchanging();
  const codeOf = (move) => checkMove(hand, move)?.code;
  expect([offer(2, 2), offer(2, 5), offer(2, 0)].map(codeOf)).toEqual(Array(3).fill("wrong-partner"));
  expect([offer(3, 2), offer(0, 3), { player: 2, type: "tax", cards: [3] }].map(codeOf)).toEqual(
    Array(3).fill("not-your-turn"),
  );
  for (const move of [...GIFTS, offer(2, null)]) applyMove(hand, move);
  expect([hand.phase, hand.counts.slice(2, 5).map(cardsOf)]).toEqual(["play", SEVEN.slice(2, 5)]);
});

test("the exchange is off without taxes, after a revolution, and with one Merchant", () => {
  const random = seededRandom(1);
  const rules = { merchantExchange: true };
  const revolted = startHand(SEVEN.with(3, [13, 13]), rules, random);
  applyMove(revolted, { player: 3, type: "revolution" });
  const hands = [
    revolted,
    startHand(SEVEN, { ...rules, taxes: "none" }),
    startHand(SEVEN.slice(0, 5), rules),
  ];
  expect(hands.map(waitingFor)).toEqual([[0], [0], [0, 1]]);
});

test("under the throne's fall the Greater Dalmuti of the first lead goes out first or ranks last", () => {
  const after = (order, finished) =>
    ranksAfter({ rules: { thronesFall: true }, order: [...order], finished: [...finished] }).join("");
  expect([after("ABCD", "ACBD"), after("ABCD", "CADB"), after("DCBA", "ADCB")]).toEqual([
    "ACBD",
    "CDBA",
    "ACBD",
  ]);

  const hand = startHand([[5, 6], [4], [3, 12], [12, 12, 12]], { taxes: "none", thronesFall: true });
  const moves = [
    play(0, 6),
    play(1, 4),
    pass(2),
    pass(3),
    pass(0),
    play(2, 12),
    pass(3),
    play(0, 5),
    play(2, 3),
  ];
  const out = moves.flatMap((move) => applyInPublic(hand, move)).filter(({ type }) => type === "went-out");
  expect(out.map(({ player, place, rank = place }) => [player, place, rank])).toEqual([
    [1, 0, 0],
    [0, 1, 3],
    [2, 2, 1],
    [3, 3, 2],
  ]);
});

function recordOf(rules, bot, seed) {
  const random = seededRandom(seed);
  const deal = dealCards(6, random);
  const hand = startHand(deal, rules, random);
  const moves = [];
  playOut(hand, Array(6).fill(bot), random, moves);
  return { format: RECORD_FORMAT, rules, players: [..."ABCDEF"], deal, lots: hand.lots, moves };
}

/** It knows the game as 0.1.0 told it: in the phase `tax`, every move has cards. */
const oldBot = refereed(
  ({ phase, legalMoves }) =>
    phase === "tax" ? legalMoves.findLast(({ cards }) => cards.length < 4) : legalMoves[0],
  "old",
);

test("a record holds the lots, tells of them, and is refused without them", () => {
  const record = recordOf({ firstLead: "lot", merchantExchange: true, thronesFall: true }, oldBot, 2);
  const { leader, merchants } = record.lots;
  const story = narrate(replay(JSON.parse(JSON.stringify(record))));
  expect(story).toContain(
    `C picks D for the Merchants' exchange, loses ${merchants[0]} and draws ${merchants[1]}.`,
  );
  expect(story).toContain(`The lot gives ${record.players[leader]} the first lead.`);
  expect(story).toMatch(/A did not keep the throne.*Greater Peon +A +down 5/s);

  const unheld = [...Array(13).keys()].find((card) => card > 0 && !record.deal[3].includes(card));
  for (const [change, message] of [
    [{ lots: undefined }, "lots.leader must say who leads by lot, from 0 to 5."],
    [{ lots: { leader: 6, merchants } }, "lots.leader must say who leads by lot, from 0 to 5."],
    [{ lots: { leader } }, "lots.merchants must list the card drawn from each of the 2 Merchants."],
    [
      { lots: { leader, merchants: [merchants[0], unheld] } },
      "lots.merchants[1] must be a card from deal[3].",
    ],
    [{ rules: {} }, 'lots.leader is only drawn where firstLead is "lot".'],
    [{ moves: [offer(2, 6)] }, "moves[0].partner must be null, or from 0 to 5."],
  ])
    expect(replay({ ...record, ...change })).toMatchObject({ code: "bad-record", message });
});

test("a record's story says why one of its rules can change nothing", () => {
  const record = recordOf({ merchantExchange: true, taxes: "none" }, easy, 2);
  expect(narrate(replay({ ...record, lots: undefined }))).toContain(
    "nothing comes of the Merchants' exchange. The exchange is part of the taxes, and there are none.",
  );
});

test("medium exchanges a poor hand's card, and keeps a good hand", () => {
  const partnerWith = (cards) =>
    medium(viewOf(startHand(SEVEN.with(2, cards), { merchantExchange: true }, seededRandom(1)), 2)).partner;
  expect([partnerWith([8, 9, 10, 11, 12]), partnerWith([2, 2, 3, 3, 3])]).toEqual([3, null]);
});

test.each([
  [{ merchantExchange: true }, { players: 5 }, ["tooFewMerchants"]],
  [{ merchantExchange: true, taxCards: 3, passing: "binding", thronesFall: true }, { players: 6 }, []],
  [{ merchantExchange: true }, {}, []],
  [
    { taxes: "none", taxCards: 1, merchantExchange: true, taxFreeFirstHand: true },
    { players: 6 },
    ["noTaxesAtAll", "noTaxesToSize", "noTaxesForExchange"],
  ],
  [{ taxes: "none", taxCards: 2, ties: "allowed", firstLead: "lot" }, { players: 2 }, []],
  [{ passing: "binding", thronesFall: true }, { players: 2 }, ["passEndsRound", "secondIsLast"]],
  [{ thronesFall: true }, { players: 6, singleHands: true }, ["noNextHand"]],
])("%j at %j is idle because of %j", (rules, occasion, whys) => {
  expect(idleRules(rules, occasion).map(({ why }) => why)).toEqual(whys);
});
