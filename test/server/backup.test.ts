import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playUntil } from "../support/client.ts";
import { newServer, tableOf, visit } from "../support/running.ts";
import { dalmuti } from "../support/server.ts";

test("a backup of a live store restores to the same seat and cards", async () => {
  const server = await newServer().start();
  const clients = await tableOf(server, ["Ada", "Ben"]);
  const [ada] = clients;
  await ada.does({ type: "start", prompt: ada.view.prompt });
  await playUntil(clients, ({ hand }) => hand.log.length > 5);
  const file = join(server.data, "backup.sqlite");
  expect(await dalmuti(["backup", file, "--data", server.data])).toMatchObject({ status: 0 });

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
});
