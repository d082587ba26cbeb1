import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { digest } from "../../src/server/live/world.ts";
import { newSecret, playUntil } from "../support/client.ts";
import { dealWithJesters, Evening } from "../support/evening.ts";
import { newServer, tableOf, visit } from "../support/running.ts";
import { seedTable, tokenOf } from "../support/seed.ts";

const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve"];

/** All that Cleo the Merchant, a spectator and a shared screen are sent through Ready, taxes and a reconnect. */
async function heardAt(server, code) {
  const heard = {};
  const listen = (name, auth) => {
    const client = visit(server, { code, ...auth });
    heard[name] ??= [];
    client.socket.onAny((...message) => heard[name].push(message));
    return client.admitted();
  };
  const players = [];
  for (const name of NAMES) {
    players.push(await listen(name, { token: tokenOf(name) }));
    await players[0].until(({ room }) => !room.people[players.length - 1].away);
  }
  const observers = [await listen("spectator", { token: newSecret() }), await listen("screen", {})];
  await playUntil([...players, ...observers], ({ stage }) => stage === "play");
  const cleo = await listen("Cleo", { token: tokenOf("Cleo") });
  heard.Cleo.push(
    await cleo.socket.emitWithAck("record", 1),
    await cleo.socket.emitWithAck("hands", { after: 0 }),
  );
  // The clock is all that may differ.
  const timeless = (field, value) => (field === "now" || field === "coverAt" ? undefined : value);
  return Object.fromEntries(
    Object.entries(heard).map(([name, all]) => [name, JSON.stringify(all, timeless)]),
  );
}

test("other hidden cards, and both Jesters kept quiet, change no message to an observer", async () => {
  const quiet = dealWithJesters(5, 3);
  const split = [
    quiet[0].with(0, quiet[4][0]),
    quiet[1].with(0, 13),
    quiet[2],
    quiet[3].with(-1, quiet[1][0]),
    quiet[4].with(0, quiet[0][0]),
  ];
  const server = newServer();
  await seedTable(server, "CCCCCC", new Evening(NAMES).deal(quiet));
  await seedTable(
    server,
    "FFFFFF",
    new Evening(NAMES).deal(split.map((cards) => cards.toSorted((a, b) => a - b))),
  );
  await server.start();
  const [one, other] = [await heardAt(server, "CCCCCC"), await heardAt(server, "FFFFFF")];
  for (const name of ["Cleo", "spectator", "screen"]) expect(one[name]).toBe(other[name]);
  expect(one.Dev).toContain('"canCallRevolution":true');
  expect(other.Dev).not.toContain('"canCallRevolution":true');
});

test("no token, seat link or digest reaches another browser, and no token or seat link the store or the logs", async () => {
  const server = await newServer({ args: ["--log-level", "debug"] }).start();
  const clients = await tableOf(server, ["Ada", "Ben"]);
  const [ada, ben] = clients;
  const heard = [];
  const watcher = visit(server, { code: ada.code });
  for (const { socket } of [ben, watcher]) socket.onAny((...message) => heard.push(message));
  const pass = newSecret();
  await ada.does({ type: "offer-seat", pass });
  await ada.does({ type: "start", prompt: ada.view.prompt });
  await playUntil(clients, ({ stage }) => stage === "over");
  const { record } = await watcher.socket.emitWithAck("record", 1);
  expect(record.deal.flat()).toHaveLength(80);
  await server.stop("SIGTERM");

  const stored = readdirSync(server.data)
    .map((file) => readFileSync(join(server.data, file), "latin1"))
    .join();
  expect(stored).toContain(digest(ada.token));
  for (const secret of [ada.token, pass]) {
    expect(stored + server.output).not.toContain(secret);
    for (const form of [secret, digest(secret)]) expect(JSON.stringify([heard, record])).not.toContain(form);
  }
});
