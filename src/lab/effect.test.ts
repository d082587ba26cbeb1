import { expect, test } from "vitest";
import { easy } from "../bots/easy.ts";
import { medium } from "../bots/medium.ts";
import { rulesOf } from "../rules/options.ts";
import { blindTo, effectStudy } from "./effect.ts";

async function effectOf(rules, players = 6) {
  const study = await effectStudy(rulesOf(rules), players, "easy");
  for (let deal = 0; deal < 1500; deal++) study.step();
  return study.result();
}

test("a rule is set beside the standard game, and moves only the figures that it should", async () => {
  const { throne, climb, length } = (await effectOf({ firstLead: "peon" })).figures;
  // Over 20,000 deals these are 42.9% and 31.3%, and some 126 moves either way.
  expect(Math.abs(throne.standard - 0.429)).toBeLessThan(0.03);
  expect(Math.abs(throne.variant - 0.313)).toBeLessThan(0.03);
  expect(Math.abs(length.variant - 126)).toBeLessThan(4);
  expect([throne.verdict, climb.verdict, length.verdict]).toEqual(["less", "less", "noise"]);
});

test("the throne's fall changes no hand, and yet shortens the climb", async () => {
  const { throne, climb } = (await effectOf({ thronesFall: true })).figures;
  expect(throne.variant).toBe(throne.standard);
  expect(climb.verdict).toBe("less");
});

test("bots are blind to a rule only if they don't use its freedom", () => {
  const rules = rulesOf({
    taxes: "peon-first",
    passing: "binding",
    merchantExchange: true,
    firstLead: "lot",
  });
  expect(blindTo(rules, 6, easy)).toEqual(["taxes", "passing", "merchantExchange"]);
  expect(blindTo(rules, 6, medium)).toEqual([]);
});

test("a rule that can do nothing at the table is not put down to the bots", async () => {
  expect(await effectOf({ merchantExchange: true }, 5)).toMatchObject({ atWork: [], blind: [] });
});
