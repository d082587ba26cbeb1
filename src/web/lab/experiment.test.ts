import { expect, test } from "vitest";
import { strategyStudy } from "../../lab/strategy.ts";
import { STANDARD_GAME } from "../../rules/house-rules.ts";
import { experimentAt, pathOf, QUESTIONS, usualFor } from "./experiment.ts";
import measured from "./measured.json";

const OWN = {
  variant: { name: "Oma’s <b>규칙</b>", rules: { ...STANDARD_GAME, ties: "allowed", thronesFall: true } },
  players: 5,
  bots: "medium",
  deals: 12_000,
  seed: 0,
};

test.each(QUESTIONS)("the address of %s holds the whole experiment", (question) => {
  const usual = usualFor(question);
  const own = question === "seating" ? { ...usual, players: 9 } : { question, ...OWN };
  for (const experiment of [usual, own]) expect(experimentAt(pathOf(experiment))).toEqual(experiment);
});

test("an address may leave settings out, reorder them, and end with its sentence", () => {
  expect(experimentAt(["cheating", "seed-7", "bots-Medium", "deals-10,000)."])).toEqual({
    ...usualFor("cheating"),
    seed: 7,
    bots: "medium",
    deals: 10_000,
  });
});

test.each([
  "cheatin",
  "causes/players-13",
  "seating/players-10",
  "causes/deals-30",
  "causes/seed-",
  "causes/seed--1",
  "causes/bots-clever",
  "causes/player-5",
  "standard/ties-allowed",
])("%s is damaged, and no other experiment runs in its place", (address) => {
  expect(experimentAt(address.split("/"))).toBe("damaged");
});

test("the result that comes with the page is what its experiment gives: else run scripts/strategy-figures.ts", async () => {
  const study = await strategyStudy(measured.result.options);
  for (let deal = 0; deal < measured.sample.deals; deal++) study.step();
  expect(study.result().habits.map(({ keptAnyway }) => keptAnyway?.value ?? null)).toEqual(
    measured.sample.kept,
  );
});
