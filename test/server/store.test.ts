import { readFileSync } from "node:fs";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Log } from "../../src/server/store/log.ts";
import { openDatabase } from "../../src/server/store/open.ts";
import { postgresAt } from "../../src/server/store/postgres.ts";
import { namesIn } from "../../src/server/store/version.ts";
import { playUntil } from "../support/client.ts";
import { Evening } from "../support/evening.ts";
import { unreliableLine } from "../support/faults.ts";
import { Postgres } from "../support/postgres.ts";
import { newServer, tableOf, visit } from "../support/running.ts";
import { seedTable, tokenOf } from "../support/seed.ts";
import { dalmuti } from "../support/server.ts";

const postgres = new Postgres();
beforeAll(() => postgres.start());
afterAll(() => postgres.remove());

const finishedEvening = () => new Evening(["Ada", "Ben"], { bots: 2 }).deal().playUntil("over");

describe.each(["SQLite", "PostgreSQL"])("on %s", (kind) => {
  async function setUp(args = []) {
    const databaseUrl = kind === "PostgreSQL" ? await postgres.database() : undefined;
    const env = databaseUrl ? { DATABASE_URL: databaseUrl } : {};
    const server = newServer({ env, args });
    const place = { data: server.data, databaseUrl };
    const db = await openDatabase(place);
    onTestFinished(() => db.destroy());
    return { server, place, db, log: new Log(db), env };
  }

  test("of two entries for one place in a log, the first is kept and the other is told", async () => {
    const { place, log } = await setUp();
    const evening = new Evening(["Ada"]);
    await seedTable(place, "CCCCCC", evening);
    const lock = (locked) =>
      log.append("CCCCCC", evening.table.seq + 1, { at: 1, events: [{ type: "locked", locked }] }, null);
    expect(await Promise.all([lock(true), lock(false)])).toEqual([true, false]);
    expect(await lock(false)).toBe(false);
    expect((await log.load("CCCCCC")).locked).toBe(true);
    expect(await log.create("CCCCCC", JSON.parse(evening.log[0]))).toBe(false);
  });

  test("a table loads alike from its log, from a snapshot, and past a damaged snapshot", async () => {
    const { place, log, db } = await setUp();
    await seedTable(place, "CCCCCC", finishedEvening());
    const folded = await log.load("CCCCCC");
    await log.snapshot("CCCCCC", folded);
    await sql`update tables set snapshot = '{"torn'`.execute(db);
    expect(await log.load("CCCCCC")).toEqual(folded);
    await sql`update tables set snapshot_seq = 0`.execute(db);
    await log.snapshot("CCCCCC", folded);
    await sql`update entries set entry = 'never read'`.execute(db);
    expect(await log.load("CCCCCC")).toEqual(folded);
  });

  test("a store of the first release opens whole, and plays on", async () => {
    const { server, db } = await setUp();
    const { tables, entries } = JSON.parse(readFileSync("test/fixtures/store-1.json", "utf8"));
    await db.insertInto("tables").values(tables).execute();
    await db.insertInto("entries").values(entries).execute();
    await server.start();
    const clients = await Promise.all(
      ["Ada", "달무티"].map((name) => visit(server, { code: "KW7F4X", token: tokenOf(name) }).admitted()),
    );
    const [ada] = clients;
    expect(ada.view).toMatchObject({ stage: "play", hand: { number: 2 }, chat: [{ text: "Well played" }] });
    expect(ada.view.room).toMatchObject({ host: ada.view.you.id, games: [{ handsPlayed: 1 }] });
    expect((await ada.socket.emitWithAck("record", 1)).record.players).toContain("달무티");
    await playUntil(clients, ({ stage }) => stage === "over");
    expect((await ada.socket.emitWithAck("hands", { after: 0 })).hands).toHaveLength(2);
  });

  test("a failed write refuses the move and changes nothing, and play resumes with the store", async () => {
    const { server, db } = await setUp();
    const [ada, ben] = await tableOf(await server.start(), ["Ada", "Ben"]);
    await sql`alter table entries rename to away`.execute(db);
    const start = { type: "start", prompt: ada.view.prompt };
    expect(await ada.send(start, "the-same-tap")).toMatchObject({ ok: false, code: "not-saved" });
    expect(ben.view.stage).toBe("lobby");
    const health = await fetch(`${server.url}/healthz`);
    expect([health.status, (await health.json()).message]).toEqual([503, expect.stringContaining("entries")]);
    await sql`alter table away rename to entries`.execute(db);
    expect(await ada.send(start, "the-same-tap")).toEqual({ ok: true });
    await ben.until(({ stage }) => stage === "ready");
  });

  test("one unreadable table stops no other", async () => {
    const { server, place, db, env } = await setUp();
    for (const code of ["CCCCCC", "FFFFFF"]) await seedTable(place, code, finishedEvening());
    await sql`update entries set entry = 'torn' where code = 'CCCCCC' and seq = 9`.execute(db);
    await server.start();
    await expect(visit(server, { code: "CCCCCC" }).admitted()).rejects.toThrow("table-unreadable");
    expect((await visit(server, { code: "FFFFFF" }).admitted()).view.stage).toBe("over");
    expect(server.output).toContain("Entry 9 of table CCCCCC");
    const { out } = await dalmuti(["tables", "--data", server.data], env);
    expect(out).toMatch(/CCCCCC.*unreadable/);
    expect(out).toMatch(/FFFFFF.*Ada, Ben/);
  });

  test("a store from a newer version is refused untouched", async () => {
    const { server, db } = await setUp();
    await sql`insert into kysely_migration values ('999-future', '2099')`.execute(db);
    await sql`drop table processes`.execute(db);
    const before = await db.introspection.getTables();
    await expect(server.start()).rejects.toThrow(/newer version of Dalmuti \(999-future\)/);
    expect(await db.introspection.getTables()).toEqual(before);
  });

  test("old tables are kept, unless a retention period is set", async () => {
    const { server, place, log } = await setUp();
    await seedTable(place, "CCCCCC", finishedEvening());
    const [{ code }] = await tableOf(await server.start(), ["Ada"]);
    expect(await log.codes()).toHaveLength(2);
    await server.stop();
    server.args.push("--retention-days", "30");
    await server.start();
    expect(await log.codes()).toEqual([code]);
  });

  test("a table that the operator deletes is gone for those at it, and no other is", async () => {
    const { server, place, log, env } = await setUp();
    await seedTable(place, "CCCCCC", finishedEvening());
    const [ada] = await tableOf(await server.start(), ["Ada"]);
    const told = new Promise((resolve) => ada.socket.once("gone", resolve));
    const args = ["delete", ada.code.toLowerCase(), "--data", server.data];
    expect(await dalmuti(args, env)).toMatchObject({
      status: 1,
      err: expect.stringMatching(/\(Ada\).*--yes/),
    });
    expect(await log.codes()).toHaveLength(2);
    const remove = () => dalmuti([...args, "--yes"], env);
    expect(await remove()).toMatchObject({ status: 0, out: `Deleted table ${ada.code}.\n` });
    await told;
    expect(await log.codes()).toEqual(["CCCCCC"]);
    expect(await remove()).toMatchObject({ status: 1, err: expect.stringContaining("no table") });
  });

  test("a table that is deleted as people play and reconnect is gone for all, and leaves no row", async () => {
    const { server, log, db } = await setUp();
    const [ada, ben] = await tableOf(await server.start(), ["Ada", "Ben"]);
    ben.close();
    await ada.until(({ room }) => room.people[1].away);
    const told = new Promise((resolve) => ada.socket.once("gone", resolve));
    await log.delete(ada.code);
    const { socket } = visit(server, { code: ada.code, token: ben.token });
    const benHears = new Promise((resolve) => {
      socket
        .once("gone", () => resolve("no-such-table"))
        .once("connect_error", ({ data }) => resolve(data.code));
    });
    expect(await benHears).toBe("no-such-table");
    await told;
    expect(await log.append(ada.code, ada.view.seq + 1, { at: 1, events: [] }, null)).toBe(false);
    for (const name of ["tables", "entries", "visitors"])
      expect(await db.selectFrom(name).selectAll().execute(), name).toEqual([]);
  });

  test("a table that its host deletes is gone for everyone, and from the store", async () => {
    const { server, db } = await setUp();
    const [ada, ben] = await tableOf(await server.start(), ["Ada", "Ben"]);
    const told = new Promise((resolve) => ben.socket.once("gone", resolve));
    await ada.does({ type: "delete" });
    await told;
    expect(await db.selectFrom("entries").selectAll().execute()).toEqual([]);
    await expect(visit(server, { code: ada.code }).admitted()).rejects.toThrow("no-such-table");
  });
});

test("a deletion takes with it a move that PostgreSQL has yet to commit", async () => {
  const place = { data: "", databaseUrl: await postgres.database() };
  await seedTable(place, "CCCCCC", new Evening(["Ada"]));
  const db = await openDatabase(place);
  onTestFinished(() => db.destroy());
  const mover = await db.startTransaction().execute();
  expect(await new Log(mover).append("CCCCCC", 2, { at: 1, events: [] }, null)).toBe(true);
  const deleted = new Log(db).delete("CCCCCC");
  await expect
    .poll(async () => (await sql`select 1 from pg_locks where not granted`.execute(db)).rows)
    .toHaveLength(1);
  await mover.commit().execute();
  await deleted;
  expect(await db.selectFrom("entries").selectAll().execute()).toEqual([]);
});

test.each([
  ["in LATIN1", ["--encoding=LATIN1", "--template=template0"], [], "its encoding is LATIN1"],
  ["with another program's entries", [], ["create table entries (id integer)"], 'a table named "entries"'],
  [
    "that another program migrates",
    [],
    ["create table kysely_migration (name text)", "insert into kysely_migration values ('001-shop')"],
    'a table named "kysely_migration"',
  ],
])("a database %s is refused with the cause, and unchanged", async (_, options, steps, cause) => {
  const databaseUrl = await postgres.database(...options);
  const db = postgresAt(databaseUrl);
  onTestFinished(() => db.destroy());
  for (const step of steps) await sql.raw(step).execute(db);
  const before = await namesIn(db);
  const server = newServer({ env: { DATABASE_URL: databaseUrl } });
  await seedTable(server, "CCCCCC", new Evening(["Ada"]));
  await expect(server.start()).rejects.toThrow(cause);
  const copied = await dalmuti(["copy-to-postgres", databaseUrl, "--data", server.data]);
  expect(copied).toMatchObject({ status: 1, err: expect.stringContaining(cause) });
  expect(await namesIn(db)).toEqual(before);
});

test("a move that PostgreSQL is too slow for is truly not saved, and one that it never answers is in doubt", async () => {
  const databaseUrl = await postgres.database();
  const line = await unreliableLine(Number(new URL(databaseUrl).port));
  const server = newServer({ env: { DATABASE_URL: databaseUrl.replace(/:\d+\//, `:${line.port}/`) } });
  onTestFinished(() => line.close());
  const [ada] = await tableOf(await server.start(), ["Ada"]);
  const db = await openDatabase({ data: "", databaseUrl }, { guest: true });
  onTestFinished(() => db.destroy());
  const say = (text) => ada.send({ type: "chat", text }, `message-${text}`);
  const said = async () => (await new Log(db).load(ada.code)).chat.map(({ text }) => text);

  await db.transaction().execute(async (db) => {
    await sql`lock table entries in exclusive mode`.execute(db);
    expect(await say("slow")).toMatchObject({ code: "not-saved" });
  });
  line.loseAnswerTo("message-lost");
  expect(await say("lost")).toMatchObject({ code: "maybe-saved" });
  // These would queue behind the unanswered one if its connection were used again.
  for (const text of ["lost", "next"]) expect(await say(text)).toEqual({ ok: true });
  expect(await said()).toEqual(["lost", "next"]);
});

test("a store copied to PostgreSQL has every seat and hand, and is never copied over another", async () => {
  const databaseUrl = await postgres.database();
  const home = newServer();
  await seedTable(home, "CCCCCC", finishedEvening());
  const seen = async (server) => {
    const { view, socket } = await visit(server, { code: "CCCCCC", token: tokenOf("Ada") }).admitted();
    const past = [await socket.emitWithAck("hands", { after: 0 }), await socket.emitWithAck("record", 1)];
    return [view.you.id, view.hand, past];
  };
  const copy = () => dalmuti(["copy-to-postgres", databaseUrl, "--data", home.data]);
  const before = await seen(await home.start());
  expect(await copy()).toMatchObject({ status: 1, err: expect.stringContaining("a server is using it") });
  await home.stop("SIGTERM");
  expect(await copy()).toMatchObject({ status: 0, out: expect.stringContaining("1 table") });
  expect(await seen(await newServer({ env: { DATABASE_URL: databaseUrl } }).start())).toEqual(before);

  await seedTable(home, "333333", finishedEvening());
  expect(await copy()).toMatchObject({ status: 1, err: expect.stringContaining("CCCCCC already") });
  const db = await openDatabase({ data: "", databaseUrl });
  onTestFinished(() => db.destroy());
  expect(await new Log(db).codes()).toEqual(["CCCCCC"]);
});

test("processes agree on who is there, through two tabs and a killed process", async () => {
  const env = { DATABASE_URL: await postgres.database() };
  const [one, two] = await Promise.all([newServer({ env }).start(), newServer({ env }).start()]);
  const [ada, ben, cleo] = await tableOf(one, ["Ada", "Ben", "Cleo"]);
  const away = (view) => view.room.people.filter(({ away }) => away).map(({ name }) => name);
  const tab = await visit(two, { code: ada.code, token: ada.token }).admitted();
  ada.close();
  ben.close();
  await tab.until((view) => away(view).includes("Ben"));
  expect(away(tab.view)).toEqual(["Ben"]);
  await one.stop();
  cleo.close();
  await tab.until((view) => away(view).includes("Cleo"));
  expect(away(tab.view)).toEqual(["Ben", "Cleo"]);
});
