import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { sqliteAt } from "../../src/server/store/sqlite.ts";
import { playUntil } from "../support/client.ts";
import { Evening } from "../support/evening.ts";
import { newServer, tableOf, visit } from "../support/running.ts";
import { seedTable } from "../support/seed.ts";
import { dalmuti, EXECUTABLE } from "../support/server.ts";

test("a backup of a live store restores to the same seat and cards", async () => {
  const server = await newServer().start();
  const clients = await tableOf(server, ["Ada", "Ben"]);
  const [ada] = clients;
  await ada.does({ type: "start", prompt: ada.view.prompt });
  await playUntil(clients, ({ hand }) => hand.log.length > 5);
  const file = join(server.data, "backup.sqlite");
  expect(await dalmuti(["backup", file, "--data", server.data])).toMatchObject({ status: 0 });
  for (const name of readdirSync(server.data))
    expect(
      statSync(join(server.data, name)).mode & 0o077,
      `only its owner can read the deals in ${name}`,
    ).toBe(0);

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

test("another program's database is not restored", async () => {
  const { data } = newServer();
  const db = sqliteAt(join(data, "recipes"));
  await sql`create table tables (code text)`.execute(db);
  await db.destroy();
  const { err } = await dalmuti(["restore", join(data, "recipes"), "--data", join(data, "new")]);
  expect(err).toContain("it is not a Dalmuti store");
  expect(readdirSync(data)).toEqual(["recipes"]);
});

// The disks are mounted in a namespace that only the test's process sees.
test.skipIf(spawnSync("unshare", ["-rm", "true"]).status !== 0).each([
  ["stopped", "SIGTERM", ""],
  ["killed", "SIGKILL", ""],
  ["killed, and lost its index of the latest moves", "SIGKILL", 'rm "$0"/*-shm &&'],
])("a read-only disk can be backed up, whose server was %s", async (_, signal, first) => {
  const [server, other] = [await newServer().start(), newServer()];
  const [ada] = await tableOf(server, ["Ada"]);
  await ada.does({ type: "chat", text: "Last words" });
  await server.stop(signal);
  const script = `${first} mount --bind -o ro "$0" "$0" && exec "$@" --data "$0"`;
  const backup = [process.execPath, EXECUTABLE, "backup", join(other.data, "dalmuti.sqlite")];
  const { status, stderr } = spawnSync("unshare", ["-rm", "sh", "-c", script, server.data, ...backup]);
  expect([status, String(stderr)]).toEqual([0, ""]);
  const { view } = await visit(await other.start(), { code: ada.code }).admitted();
  expect(view.chat).toMatchObject([{ text: "Last words" }]);
});

// Other systems have a `script` that takes other options.
test.runIf(process.platform === "linux").each([
  ["n", 1],
  ["", 1],
  ["y", 0],
])("at a terminal, delete asks first, and is answered %j", async (answer, status) => {
  const server = newServer();
  await seedTable(server, "CCCCCC", new Evening(["Ada", "Ben"]));
  const command = `"${process.execPath}" "${EXECUTABLE}" delete CCCCCC --data "${server.data}"`;
  const asked = spawnSync("script", ["-qec", command, "/dev/null"], {
    input: `${answer}\n`,
    encoding: "utf8",
  });
  expect(asked).toMatchObject({ status, stdout: expect.stringContaining("Delete table CCCCCC (Ada, Ben)") });
  expect(JSON.parse((await dalmuti(["tables", "--json", "--data", server.data])).out)).toHaveLength(status);
});
