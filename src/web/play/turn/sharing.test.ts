import { expect, test } from "vitest";
import { Evening } from "../../../../test/support/evening.ts";
import { playerView } from "../../../table/wire/player-view.ts";
import { viewsOnDevice } from "../../../table/wire/view.ts";
import { inPublic, mustPassInPublic, nextToLook } from "./sharing.ts";

const NAMES = ["Ada", "Ben", "Cleo", "Dev"];

function onOneDevice(settings = {}) {
  const evening = new Evening(["Ada"], { settings });
  for (const name of NAMES.slice(1)) evening.does("Ada", { type: "add-person", name });
  return evening.deal();
}

test("a pass is skipped only if it was forced, and many are", () => {
  const evening = new Evening(NAMES).deal();
  let skipped = 0;
  evening.playUntil(({ stage, hand }) => {
    const view = stage === "play" && playerView(evening.sees(evening.waitingFor[0]));
    if (view && mustPassInPublic(hand, view.hand.length)) {
      expect(view.legalMoves.map(({ type }) => type)).toEqual(["pass"]);
      skipped++;
    }
    return hand.number > 40;
  });
  expect(skipped).toBeGreaterThan(400);
});

test.each([
  ["the 1 is on the table", [], [1], 9, true],
  ["too few cards are held", [], [9, 9, 9], 2, true],
  ["the 1 has been played, and a 2 is to beat", [[1]], [2], 9, true],
  ["the 1 may still beat a 2", [], [2], 9, false],
  ["the 1 and a Jester may beat two 2s", [[9, 13]], [2, 2], 9, false],
  ["but not once both Jesters are gone", [[9, 13, 13]], [2, 2], 9, true],
])("public facts force a pass, or don't: %s", (_, earlier, cards, held, forced) => {
  const log = [...earlier, cards].map((cards) => ({ type: "play", player: 0, cards }));
  expect(mustPassInPublic({ toBeat: log.at(-1), log, rules: { highestRank: 12 } }, held)).toBe(forced);
});

test.each([
  ["simultaneous", "Dev Cleo Ada Ben Ada"],
  ["none", "Dev Ada"],
])("with taxes %s, the device goes round so as to end with the leader", (taxes, route) => {
  const evening = onOneDevice({ taxes });
  const holders = [];
  for (let stage = "ready"; stage !== "play"; ) {
    const views = viewsOnDevice(evening.sees("Ada"));
    const { you } = nextToLook(
      views.filter(({ you, waitingFor }) => waitingFor.includes(you.id)),
      holders.at(-1) ?? null,
    );
    if (holders.at(-1) !== you.id) holders.push(you.id);
    stage = views[0].stage;
    if (stage === "ready") evening.does("Ada", { type: "ready", as: you.id });
    if (stage === "tax")
      evening.does("Ada", { type: "tax", cards: you.cards.slice(you.player - 2), as: you.id });
  }
  expect(evening.named(holders).join(" ")).toBe(route);
});

test("the view behind the curtain is what a spectator has", () => {
  const evening = onOneDevice();
  expect({ ...inPublic(evening.sees("Ada")).you, door: null }).toEqual({ ...evening.sees().you, door: null });
});
