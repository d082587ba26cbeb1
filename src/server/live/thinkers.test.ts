import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { Evening } from "../../../test/support/evening.ts";
import { bots } from "../../bots/index.ts";
import { dealCards, seededRandom, startHand, viewOf } from "../../index.ts";
import { Alarm } from "./alarm.ts";
import { Thinkers } from "./thinkers.ts";

// Beside the source there is no built `thinker.js`, so every thread fails here.
test("an expert whose thread fails still makes its own moves, and no new thread is tried at once", async () => {
  const lines = [];
  const thinkers = new Thinkers(pino({}, { write: (line) => lines.push(line) }), () => {});
  onTestFinished(() => thinkers.close());
  const random = seededRandom(1);
  const views = Array.from({ length: 10 }, () =>
    viewOf(startHand(dealCards(6, random), { taxes: "none" }), 0),
  );
  const leads = views.filter(({ legalMoves }) => legalMoves.length > 0);
  const moves = [];
  for (const view of leads) moves.push(await thinkers.think({ prompt: "", level: "expert", view }));
  const of = (level) => leads.map((view) => bots[level](view, random));
  expect(moves).toEqual(of("expert"));
  for (const level of ["easy", "medium"]) expect(moves).not.toEqual(of(level));
  expect(lines[0]).toContain("thread failed");
  expect(lines.length).toBeLessThan(leads.length);
});

test("bots whose plan came to nothing think again", async () => {
  const evening = new Evening(["Ada"], { bots: 2, settings: { taxes: "none" } }).deal();
  evening.playUntil(({ stage, hand }) => stage === "play" && hand.log.length > 0);
  const { prompt } = evening.sees();
  evening.now += 60_000;
  let thoughts = 0;
  const think = ({ view }) => (++thoughts > 1 ? bots.medium(view, evening.random) : null);
  let rings = 0;
  await new Promise((resolve) => {
    const alarm = new Alarm({ think, waitFor: (thinking) => thinking }, (tick) => {
      const { entry } = evening.input(tick(evening.table));
      if (++rings > 5 || entry) resolve();
      else alarm.set(evening.table, 0);
    });
    alarm.set(evening.table, 0);
  });
  expect(rings).toBe(2);
  expect(evening.sees().prompt).not.toBe(prompt);
});
