import { expect, test } from "vitest";
import { Evening } from "../../../../test/support/evening.ts";
import { viewsOnDevice } from "../../../table/wire/view.ts";
import { inPublic, nextToLook } from "./sharing.ts";

const NAMES = ["Ada", "Ben", "Cleo", "Dev"];

function onOneDevice(settings = {}) {
  const evening = new Evening(["Ada"], { settings });
  for (const name of NAMES.slice(1)) evening.does("Ada", { type: "add-person", name });
  return evening.deal();
}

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
