import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { replay } from "../../src/records/replay.ts";
import { digest } from "../../src/server/live/world.ts";
import { Log } from "../../src/server/store/log.ts";
import { openDatabase } from "../../src/server/store/open.ts";
import { execute } from "../../src/table/decide/execute.ts";
import { upgradeTable } from "../../src/table/state/upgrade.ts";
import { viewFor } from "../../src/table/wire/update.ts";
import { viewsOnDevice } from "../../src/table/wire/view.ts";
import { Evening } from "../support/evening.ts";
import { Postgres } from "../support/postgres.ts";
import { newServer } from "../support/running.ts";
import { tokenOf } from "../support/seed.ts";

// Written by 0.1.0, with every kind of event that it had. `seen` is what it then showed each device.
const { tables, entries, seen } = JSON.parse(readFileSync("test/fixtures/store-2.json", "utf8"));

const postgres = new Postgres();
beforeAll(() => postgres.start());
afterAll(() => postgres.remove());

const keyOf = (device) => digest(tokenOf(device));

function expectAsItWas(table, { now, everyone, devices }) {
  expect(viewFor(table, null, now)).toMatchObject(everyone);
  for (const [device, then] of Object.entries(devices)) {
    const view = viewFor(table, keyOf(device), now);
    const seats = viewsOnDevice(view).flatMap(({ you }) => (you.id === null ? [] : you));
    const asked = view.you.claims.map(({ person }) => person);
    expect({ seats, claiming: view.you.claiming[0]?.person ?? null, asked }, device).toMatchObject(then);
  }
}

function expectToPlayOn(scored, lobby) {
  const resume = (table, { now }, devices) =>
    Object.assign(new Evening(), { table, now, commands: 1000, connected: new Set(devices.map(keyOf)) });
  const { room } = resume(scored, seen[0], ["Ada", "달무티"]).playUntil("over").sees();
  expect(room.games.map(({ handsPlayed }) => handsPlayed)).toEqual([1, 2]);

  const evening = resume(lobby, seen[1], ["Ada", "Phone", "Laptop"]);
  evening.does(keyOf("Phone"), { type: "answer-claim", claim: lobby.claims[0].id, approve: true });
  expect(evening.sees(keyOf("Laptop")).you.id).toBe(3);
  const input = { type: "command", key: "New", id: "new", command: { type: "redeem", pass: "b".repeat(32) } };
  expect(execute(lobby, input, { now: evening.now, random: evening.random, digest }).ok).toBe(true);
  expect(evening.sees("New").you.id).toBe(1);
}

test.each(["SQLite", "PostgreSQL"])("what 0.1.0 stored on %s opens whole, and plays on", async (kind) => {
  const databaseUrl = kind === "PostgreSQL" ? await postgres.database() : undefined;
  const db = await openDatabase({ data: newServer().data, databaseUrl });
  onTestFinished(() => db.destroy());
  await db.insertInto("tables").values(tables).execute();
  await db.insertInto("entries").values(entries).execute();
  const log = new Log(db);
  for (const then of seen) expectAsItWas(await log.load(then.code), then);

  await db.updateTable("tables").set({ snapshot: null }).execute();
  for (const then of seen) expectAsItWas(await log.load(then.code), then);
  expectToPlayOn(await log.load("CCCCCC"), await log.load("FFFFFF"));
  expect((await log.load("HHHHHH")).deleted).toBe(true);

  const { hands } = await log.hands("CCCCCC", 0);
  expect(hands.map(({ number }) => number)).toEqual([1, 2]);
  for (const { number, finished } of hands)
    expect(replay(await log.record("CCCCCC", number))).toMatchObject({ ok: true, hand: { finished } });
});

test("snapshots of version 2 open whole without their logs, and play on", () => {
  const upgraded = seen.map((_, i) => upgradeTable(JSON.parse(tables[i].snapshot)));
  for (const [i, then] of seen.entries()) expectAsItWas(upgraded[i], then);
  expectToPlayOn(...upgraded);
});
