import { expect, test } from "vitest";
import { Evening } from "../../../test/support/evening.ts";
import { playerView } from "../../table/wire/player-view.ts";
import { tipFor } from "../coach/tip.ts";
import { announcements } from "./announcements.ts";
import { positionOf } from "./position.ts";
import { isBound, promptText } from "./turn/prompt.ts";
import { moveOf, obstacle, tap } from "./turn/selection.ts";

const SIX = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn"];
const tableOf = (deal, settings) => new Evening(SIX.slice(0, deal.length), { settings }).deal(deal);

test("the exchange is asked, told to its two Merchants by its cards, and to the rest by name", () => {
  const deal = [[9, 10, 11], [9, 10], [3], [12], [5, 6], [4, 7, 8]];
  const evening = tableOf(deal, { merchantExchange: true, taxCards: 3 }).playUntil("tax");
  expect(SIX.slice(0, 3).map((name) => promptText(evening.sees(name)))).toEqual([
    "Taxes: choose 3 cards for Finn",
    "Taxes: choose 2 cards for Eve",
    "Exchange a random card with another Merchant?",
  ]);
  expect(tipFor(evening.sees("Cleo"))).toEqual({ code: "exchange" });
  const [dev, watcher] = [evening.sees("Dev"), evening.sees("visitor")];
  evening.does("Cleo", { type: "exchange", partner: 3 });
  evening.playUntil("play");
  const told = "Taxes are paid. Cleo and Dev exchange a card.";
  expect(announcements(watcher, evening.sees("visitor"), false)).toEqual([told]);
  expect(announcements(dev, evening.sees("Dev"), false)).toEqual([
    told,
    "In the exchange with Cleo you lost a 12, and drew a 3.",
  ]);
  expect(["Dev", "visitor"].map((key) => positionOf(evening.sees(key), null).paid)).toEqual([
    { 2: [3], 3: [12] },
    {},
  ]);
});

test("ties can be tapped, and the prompt tells of them and of a binding pass", () => {
  const settings = { taxes: "none", ties: "allowed", passing: "binding" };
  const evening = tableOf(
    [
      [9, 12],
      [9, 10],
      [4, 12],
    ],
    settings,
  ).playUntil("play");
  evening.does("Ada", { type: "play", cards: [9] });
  expect(promptText(evening.sees("Ben"))).toBe("Your turn: match or beat a 9, or pass for the round");
  const view = playerView(evening.sees("Ben"));
  expect([moveOf(view, tap(view, [], 9)).cards, obstacle(view, [], 10)]).toEqual([[9], "higher"]);
  evening.does("Ben", { type: "pass" });
  evening.does("Cleo", { type: "play", cards: [4] });
  expect(isBound(evening.sees("Ben"))).toBe(true);
  evening.does("Ada", { type: "pass" });
  expect([isBound(evening.sees("Ben")), promptText(evening.sees("Ben"))]).toEqual([false, "Cleo leads"]);
});

test("a Greater Dalmuti who goes out second is told of the fall", () => {
  const evening = tableOf([[4], [3, 12], [5]], {
    taxes: "none",
    firstLead: "peon",
    thronesFall: true,
  }).playUntil("play");
  evening.does("Cleo", { type: "play", cards: [5] });
  const before = evening.sees("visitor");
  evening.does("Ada", { type: "play", cards: [4] });
  expect(announcements(before, evening.sees("visitor"), false).slice(1)).toEqual([
    "Ada is out, but has lost the throne and falls to the bottom: Greater Peon.",
    "Ben is last. Next hand: Merchant.",
  ]);
});
