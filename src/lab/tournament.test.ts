import { expect, test } from "vitest";
import { easy } from "../bots/easy.ts";
import { medium } from "../bots/medium.ts";
import { STANDARD_RULES } from "../rules/options.ts";
import { Fault } from "./entrants.ts";
import { schedule, Tournament } from "./tournament.ts";

const MATCH = { ...STANDARD_RULES, players: 4, seed: 1, deals: 30 };

async function played(entrants, onFault = () => {}) {
  const tournament = new Tournament(entrants, MATCH, onFault);
  const hands = [];
  for await (const hand of tournament.play()) hands.push(hand);
  return { hands, standings: tournament.standings() };
}

test.each([
  [1, 4],
  [2, 6],
  [4, 6],
  [6, 6],
  [7, 3],
  [20, 12],
])("each of %i bots has each of %i seats once in every deal", (bots, players) => {
  const fixtures = [...schedule(bots, { ...MATCH, players }, 10)];
  const sittings = fixtures.flatMap(({ deal, seated }) =>
    seated.map((bot, seat) => `${bot} ${seat} ${deal}`),
  );
  expect([sittings.length, new Set(sittings).size]).toEqual([10 * bots * players, 10 * bots * players]);
  expect(new Set(fixtures.map(({ deal }) => String(deal))).size).toBe(10);
  for (const { seated } of fixtures) expect(new Set(seated).size).toBe(Math.min(bots, players));
});

test("a deal seldom follows itself, and everyone sits after everyone about as often", () => {
  const fixtures = [...schedule(6, MATCH, 400)];
  expect(fixtures.filter(({ number }, i) => number === fixtures[i + 1]?.number).length).toBeLessThan(20);
  const after = Array(6).fill(0);
  for (const { seated } of fixtures) if (seated[0] === 0) after[seated[1]]++;
  for (const times of after.slice(1)) expect(Math.abs(times - 80)).toBeLessThan(25);
});

test("equals get exactly par, and a better bot comes first by more than its margin", async () => {
  for (const standing of (await played([easy, easy, easy])).standings)
    expect(standing).toMatchObject({ meanPlace: 2.5, margin95: 0 });
  const [best] = (await played([easy, easy, medium, easy, easy])).standings;
  expect(best.entrant).toBe(2);
  expect(best.meanPlace + best.margin95).toBeLessThan(2.5);
});

test("easy's move is made at a fault, and after the third the bot is asked no more and counts as last", async () => {
  let asked = 0;
  const broken = { ask: async (view) => Promise.reject(new Fault("Bo", `failed ${++asked}`, view)) };
  const heard = [];
  const { hands, standings } = await played([broken, easy], (entrant, fault, count) =>
    heard.push([entrant, fault.what, count]),
  );
  expect(heard).toEqual([1, 2, 3].map((count) => [0, `failed ${count}`, count]));
  expect(hands).toEqual((await played([easy, easy])).hands);
  expect(standings).toMatchObject([
    { entrant: 1, meanPlace: 2.5, faults: 0 },
    { entrant: 0, meanPlace: 4, faults: 3, forfeited: true },
  ]);
});
