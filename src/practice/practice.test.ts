import { expect, test } from "vitest";
import { child } from "../../test/support/child.ts";
import { randomRules } from "../../test/support/rules.ts";
import { bots } from "../bots/index.ts";
import { LEVELS } from "../bots/levels.ts";
import { playTable } from "../lab/simulate.ts";
import { dealCards } from "../rules/deal.ts";
import { drawLots } from "../rules/lots.ts";
import { HIGHEST_RANKS, STANDARD_RULES, TAXES } from "../rules/options.ts";
import { seededRandom } from "../rules/random.ts";
import { CAREER, COURTS, climbIn } from "./career/courts.ts";
import { decodeChallenge, encodeChallenge } from "./challenge.ts";
import { dailyDeal, dayOf } from "./daily.ts";

const CODE = "182jn4e9za7b6gvuj23yhmmgzszx596gbpazicleb8h6axi92";

test("any deal, seat, level and rules come back from their code", () => {
  const random = seededRandom(1);
  for (let players = 2; players <= 12; players++) {
    for (let mix = 0; mix < 30; mix++) {
      const rules = mix < 3 ? { taxes: TAXES[mix], highestRank: HIGHEST_RANKS[mix] } : randomRules(random);
      const deal = dealCards(players, random, rules.highestRank);
      const lots = drawLots(deal, rules, random) ?? undefined;
      const seat = Math.floor(random() * players);
      const challenge = { deal, rules, lots, seat, level: LEVELS[mix % LEVELS.length] };
      const code = encodeChallenge({ ...challenge, deal: deal.map((cards) => cards.toReversed()) });
      expect(code).toMatch(mix < 3 ? /^1[0-9a-z]{1,68}$/ : /^[0-9a-z]{1,89}$/);
      expect(decodeChallenge(` ${code.toUpperCase()}\n`)).toEqual(challenge);
    }
  }
});

test("a code with house rules and lots is the same in every release", () => {
  const { deal, ...rest } = decodeChallenge(CODE);
  const rules = { ...rest.rules, ties: "allowed", firstLead: "lot", taxCards: 3, merchantExchange: true };
  const lots = { leader: 4, merchants: [deal[2][0], deal[3][0]] };
  expect(encodeChallenge({ ...rest, deal, rules, lots })).toMatchInlineSnapshot(
    `"272sbhz09fr8ah88tblmpubj5uyfdohm44rqp0o13nyzlhjxjnzaphuu"`,
  );
  expect(decodeChallenge(encodeChallenge({ ...rest, deal, rules, lots: { ...lots, leader: 6 } }))).toBeNull();
});

test("a date's deal and its code are the same in every release", () => {
  expect(encodeChallenge(dailyDeal("2027-01-01"))).toBe(CODE);
  expect(decodeChallenge(CODE)).toEqual(dailyDeal("2027-01-01"));
});

test("a code that is cut, changed, overlong or of an unfair deal is refused", () => {
  const damaged = [...CODE].flatMap((character, i) => [
    CODE.slice(0, i),
    CODE.slice(0, i) + CODE.slice(i + 1),
    CODE.slice(0, i) + (character === "x" ? "y" : "x") + CODE.slice(i + 1),
  ]);
  const { deal, ...rest } = decodeChallenge(CODE);
  const unfair = encodeChallenge({
    ...rest,
    deal: [deal[0].slice(1), [...deal[1], deal[0][0]], ...deal.slice(2)],
  });
  for (const code of [
    ...damaged,
    unfair,
    `0${CODE.slice(1)}`,
    `2${CODE.slice(1)}`,
    `3${CODE.slice(1)}`,
    "10",
    `1${"z".repeat(1e6)}`,
  ])
    expect(decodeChallenge(code)).toBeNull();
});

test("each date has a deal of its own, and the seats come round evenly", () => {
  const deals = Array.from({ length: 360 }, (_, day) => dailyDeal(dayOf(new Date(2028, 0, 1 + day, 23, 59))));
  expect(new Set(deals.map(({ deal }) => String(deal))).size).toBe(360);
  for (let seat = 0; seat < 6; seat++) {
    expect(Math.abs(deals.filter((daily) => daily.seat === seat).length - 60)).toBeLessThanOrEqual(1);
  }
  expect([dayOf(new Date(2028, 1, 29, 0, 0)), dayOf(new Date(2028, 1, 29, 23, 59))]).toEqual([
    "2028-02-29",
    "2028-02-29",
  ]);
});

test.each(["2027-02-30", "2027-13-01", "2027-1-1", "today", "", "0001-01-01"])("%j has no deal", (day) => {
  expect(dailyDeal(day)).toBeNull();
});

test.each([
  [[], { hands: 0, toThrone: null, streak: 0, won: false }],
  [[3, 0], { hands: 2, toThrone: 2, streak: 1, won: false }],
  [[3, 0, 1], { hands: 3, toThrone: 2, streak: 0, won: false }],
  [[3, 0, 1, 0, 0, 5], { hands: 5, toThrone: 2, streak: 2, won: true }],
])("places %j at a court", (places, climb) => {
  expect(climbIn({ reign: 2 }, places)).toEqual(climb);
});

test("the career has every court once, each a longer climb than the one before", () => {
  expect(CAREER.toSorted()).toEqual([...COURTS.keys()]);
  const hands = CAREER.map((court) => COURTS[court].expertHands);
  expect(hands).toEqual(hands.toSorted((a, b) => a - b));
});

test("a child wins the first court in about ten hands", () => {
  const court = COURTS[CAREER[0]];
  const climbs = Array.from({ length: 300 }, (_, seed) => {
    const table = playTable({
      bots: [...court.bots.map((level) => bots[level]), child],
      rules: STANDARD_RULES,
      seed,
    });
    const places = [];
    while (!climbIn(court, places).won) {
      const { ranking, finished } = table.next().value;
      places.push(finished.indexOf(ranking.indexOf(5)));
    }
    return places.length;
  });
  expect(Math.abs(climbs.reduce((sum, hands) => sum + hands) / climbs.length - 10)).toBeLessThan(2);
});
