import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Log } from "../../src/server/store/log.ts";
import { openDatabase, sqliteFile } from "../../src/server/store/open.ts";
import { postgresAt, postgresPool } from "../../src/server/store/postgres.ts";
import { FIRST_MIGRATION, MIGRATIONS } from "../../src/server/store/schema.ts";
import { sqliteAt } from "../../src/server/store/sqlite.ts";
import { ageOf, VERSION } from "../../src/server/store/version.ts";
import { Postgres } from "../support/postgres.ts";
import { newServer, tableOf, visit } from "../support/running.ts";
import { tokenOf } from "../support/seed.ts";
import { dalmuti } from "../support/server.ts";

const { tables, entries, seen } = JSON.parse(readFileSync("test/fixtures/store-2.json", "utf8"));

const postgres = new Postgres();
beforeAll(() => postgres.start());
afterAll(() => postgres.remove());

async function placeOn(kind) {
  const databaseUrl = kind === "PostgreSQL" ? await postgres.database() : undefined;
  const server = newServer({ env: databaseUrl ? { DATABASE_URL: databaseUrl } : {} });
  const connect = () => (databaseUrl ? postgresAt(databaseUrl) : sqliteAt(sqliteFile(server.data)));
  const using = (act) => {
    const db = connect();
    return act(db).finally(() => db.destroy());
  };
  const run = (...args) => dalmuti([...args, "--data", server.data], server.env);
  return { server, place: { data: server.data, databaseUrl }, connect, using, run };
}

/** As 0.1.0 left it. */
async function olderStore(kind) {
  const store = await placeOn(kind);
  await store.using(async (db) => {
    if (kind === "SQLite") await sql`pragma journal_mode = wal`.execute(db);
    for (const step of MIGRATIONS[FIRST_MIGRATION](db)) await step.execute(db);
    await db.insertInto("kysely_migration").values({ name: FIRST_MIGRATION, timestamp: "" }).execute();
    await db.insertInto("tables").values(tables).execute();
    await db.insertInto("entries").values(entries).execute();
  });
  return store;
}

const migrationsIn = async (db) =>
  (await db.selectFrom("kysely_migration").select("name").execute()).map(({ name }) => name);

describe.each(["SQLite", "PostgreSQL"])("on %s", (kind) => {
  test("an older store is upgraded once, with a word, and then names the version to 0.1.0", async () => {
    const { server, using } = await olderStore(kind);
    const { view } = await visit(await server.start(), {
      code: "CCCCCC",
      token: tokenOf("달무티"),
    }).admitted();
    expect(view.you).toMatchObject(seen[0].devices.달무티.seats[0]);
    await server.stop();
    await server.start();
    expect(server.output.split(`The store was upgraded for Dalmuti ${VERSION}.`)).toHaveLength(2);
    expect(await using(migrationsIn)).toContain("0.2.0");
  });

  test("listing and deleting leave an older store older", async () => {
    const { run, using } = await olderStore(kind);
    expect(await run("tables")).toMatchObject({ status: 0, out: expect.stringContaining("달무티"), err: "" });
    expect(await run("delete", "FFFFFF", "--yes")).toMatchObject({ status: 0, err: "" });
    expect(await using(migrationsIn)).toEqual([FIRST_MIGRATION]);
  });

  test("a host's link upgrades a store, but not under an older server", async () => {
    const { run, connect, using } = await olderStore(kind);
    const older = connect();
    await older.insertInto("processes").values({ id: "older", seen_at: Date.now() }).execute();
    const lease = setInterval(
      () => older.updateTable("processes").set({ seen_at: Date.now() }).execute(),
      300,
    );
    const refused = await run("tables", "CCCCCC");
    clearInterval(lease);
    await older.deleteFrom("processes").execute();
    await older.destroy();
    expect(refused).toMatchObject({
      status: 1,
      err: expect.stringContaining("an older version of Dalmuti is using it"),
    });
    expect(await using(migrationsIn)).toEqual([FIRST_MIGRATION]);
    expect(await run("tables", "CCCCCC")).toMatchObject({
      status: 0,
      err: expect.stringContaining("was upgraded"),
    });
  });

  test("one kind of event makes a store older or newer", async () => {
    const { place, using, run } = await placeOn(kind);
    await (await openDatabase(place)).destroy();
    await using((db) => db.deleteFrom("dalmuti_formats").where("name", "=", "event decreed").execute());
    expect(await using(ageOf)).toBe("older");
    const future = { name: "event abdicated", version: "9.9.0" };
    await using((db) => db.insertInto("dalmuti_formats").values(future).execute());
    expect((await run("tables")).err).toContain("a newer version of Dalmuti (9.9.0)");
  });
});

test("SQLite is copied as it was before an upgrade, over no other file, and not while it is in use", async () => {
  const { server, connect, run } = await olderStore("SQLite");
  const before = readFileSync(sqliteFile(server.data));
  const older = connect();
  await migrationsIn(older);
  await expect(server.start()).rejects.toThrow("an older version of Dalmuti is using it");
  expect(await run("backup", join(server.data, `before-${VERSION}.sqlite`))).toMatchObject({
    status: 0,
    err: "",
  });
  await older.destroy();

  await server.start();
  const copy = join(server.data, `before-${VERSION}-2.sqlite`);
  expect(server.output).toContain(`is at ${copy}\n`);
  expect(readFileSync(copy).equals(before)).toBe(true);
  expect(readdirSync(server.data).filter((name) => name.startsWith("before"))).toHaveLength(2);
});

test("a table whose log is damaged still opens from its older snapshot", async () => {
  const { using } = await olderStore("SQLite");
  const load = (db) => new Log(db).load("CCCCCC");
  const { people, hand, games, seq } = await using(load);
  for (const lost of [sql`seq > 100`, sql`seq = 9`]) {
    await using((db) => db.deleteFrom("entries").where(lost).execute());
    expect(await using(load)).toMatchObject({
      seq,
      games,
      hand: { state: hand.state },
      people: people.map(({ name, key }) => ({ name, key })),
    });
  }
});

test("once PostgreSQL is upgraded, it turns away by name the writes of 0.1.0, which never asks", async () => {
  const { server, place } = await olderStore("PostgreSQL");
  const older = postgresPool(place.databaseUrl);
  onTestFinished(() => older.end());
  const writes = [
    "insert into processes values ('older', 1) on conflict do nothing",
    "insert into entries values ('333333', 1, 1, '{}') on conflict do nothing",
    "update tables set snapshot = null",
  ];
  for (const write of writes) await older.query(write);
  await server.start();
  for (const write of writes)
    await expect(older.query(write)).rejects.toThrow(`a newer version of Dalmuti (${VERSION})`);
});

test("a process that is running when a newer one upgrades PostgreSQL saves nothing more, and stops by name", async () => {
  const { server, using } = await placeOn("PostgreSQL");
  const [{ code }] = await tableOf(await server.start(), ["Ada"]);
  const stopped = once(server.child, "close");
  await using((db) =>
    db.transaction().execute(async (db) => {
      await sql`insert into entries select ${code}, max(seq) + 1, 1, '{"events":[{"type":"abdicated"}]}' from entries`.execute(
        db,
      );
      await sql`insert into dalmuti_formats values ('event abdicated', '9.9.0')`.execute(db);
    }),
  );
  await expect(using((db) => new Log(db).load(code))).rejects.toThrow("newer version of Dalmuti (9.9.0)");
  expect(await stopped).toEqual([1, null]);
  expect(server.output).toContain("The server has stopped, since a newer version of Dalmuti (9.9.0)");
});
