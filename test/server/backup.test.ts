import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playUntil } from "../support/client.ts";
import { Evening } from "../support/evening.ts";
import { newServer, tableOf, visit } from "../support/running.ts";
import { seedTable, tokenOf } from "../support/seed.ts";
import { dalmuti } from "../support/server.ts";

test("a backup of a live store restores to the same seat and cards", async () => {
  const server = await newServer().start();
  const clients = await tableOf(server, ["Ada", "Ben"]);
  const [ada] = clients;
  await ada.does({ type: "start", prompt: ada.view.prompt });
  await playUntil(clients, ({ hand }) => hand.log.length > 5);
  const file = join(server.data, "backup.sqlite");
  expect(await dalmuti(["backup", file, "--data", server.data])).toMatchObject({ status: 0 });
  expect(statSync(file).mode & 0o077, "only its owner can read the deals").toBe(0);

  const other = newServer();
  expect((await dalmuti(["restore", file, "--data", other.data])).out).toContain("1 table");
  const { view } = await visit(await other.start(), { code: ada.code, token: ada.token }).admitted();
  expect([view.you, view.hand]).toEqual([ada.view.you, ada.view.hand]);

  for (const command of ["backup", "restore"]) {
    const again = await dalmuti([command, file, "--data", other.data]);
    expect(again).toMatchObject({ status: 1, err: expect.stringContaining("already") });
  }
});

test("what is no store is neither copied nor served", async () => {
  const server = newServer();
  const file = join(server.data, "copy");
  expect((await dalmuti(["backup", file, "--data", server.data])).err).toContain("There is no store");
  writeFileSync(
    join(server.data, "dalmuti.sqlite"),
    "A shopping list, and long enough to be taken for a header.",
  );
  expect((await dalmuti(["backup", file, "--data", server.data])).err).toContain("not a database");
  await expect(server.start()).rejects.toThrow("not a database");
  const store = join(server.data, "dalmuti.sqlite");
  expect((await dalmuti(["restore", store, "--data", join(server.data, "new", "folder")])).status).toBe(1);
  expect(existsSync(join(server.data, "new"))).toBe(false);

  writeFileSync(store, "");
  await expect(server.start()).rejects.toThrow("the file is empty");
  expect(statSync(store).size).toBe(0);
  expect((await dalmuti(["restore", store, "--data", join(server.data, "new")])).err).toContain(
    "not a Dalmuti backup",
  );
});

test("a damaged page costs only its table, which is named, and the rest can be copied out", async () => {
  const server = newServer();
  const evening = (name) => new Evening([name], { bots: 3 }).deal().playUntil("over");
  await seedTable(server, "CCCCCC", evening("Ada"));
  await seedTable(server, "FFFFFF", evening("Doomed"));
  await seedTable(server, "HHHHHH", evening("Ada"));
  const store = join(server.data, "dalmuti.sqlite");
  const bytes = readFileSync(store);
  const pages = Array.from({ length: bytes.length / 4096 }, (_, i) =>
    bytes.subarray(4096 * i, 4096 * (i + 1)),
  );
  const isOnlyDoomed = (page) =>
    page.includes('"moved"') && page.includes("FFFFFF") && !/CCCCCC|HHHHHH/.test(page);
  pages.find(isOnlyDoomed).fill(0xff);
  writeFileSync(store, bytes);

  const { out } = await dalmuti(["tables", "--json", "--data", server.data]);
  expect(JSON.parse(out).flatMap(({ code, readable }) => (readable ? [] : code))).toEqual(["FFFFFF"]);
  await server.start();
  await expect(visit(server, { code: "FFFFFF" }).admitted()).rejects.toThrow("table-unreadable");
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);

  const rescued = newServer();
  expect(await dalmuti(["backup", join(rescued.data, "dalmuti.sqlite"), "--data", server.data])).toEqual({
    status: 1,
    out: expect.stringContaining("2 tables"),
    err: expect.stringContaining("left out: FFFFFF."),
  });
  const { view } = await visit(await rescued.start(), { code: "HHHHHH", token: tokenOf("Ada") }).admitted();
  expect([view.stage, view.you.id]).toEqual(["over", 1]);
});
