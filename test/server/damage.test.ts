import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { beforeAll, expect, test } from "vitest";
import { backUp } from "../../src/server/store/copy.ts";
import { unlessDamaged } from "../../src/server/store/faults.ts";
import { Log } from "../../src/server/store/log.ts";
import { openDatabase, sqliteFile } from "../../src/server/store/open.ts";
import { setAside } from "../../src/server/store/set-aside.ts";
import { sqliteAt } from "../../src/server/store/sqlite.ts";
import { Evening } from "../support/evening.ts";
import { newServer, visit } from "../support/running.ts";
import { seedTable, tokenOf } from "../support/seed.ts";
import { dalmuti, ServerProcess } from "../support/server.ts";

const PAGE = 4096;
const CODES = ["CCCCCC", "FFFFFF", "HHHHHH"];

let sound: Buffer;
/** The first page of each SQL table and index. */
let roots: Record<string, number>;

// The first two tables have a snapshot, as after any hand, and the last has none.
beforeAll(async () => {
  const server = new ServerProcess();
  for (const code of CODES)
    await seedTable(server, code, new Evening(["Ada"], { bots: 3 }).deal().playUntil("over"));
  const db = await openDatabase(server);
  const log = new Log(db);
  for (const code of CODES.slice(0, 2)) await log.snapshot(code, await log.load(code));
  const { rows } = await sql`select name, rootpage from sqlite_master`.execute(db);
  roots = Object.fromEntries(rows.map(({ name, rootpage }) => [name, rootpage - 1]));
  await db.destroy();
  sound = readFileSync(sqliteFile(server.data));
  await server.remove();
});

function withZeroed(...pages) {
  const server = newServer();
  const bytes = Buffer.from(sound);
  for (const page of pages) bytes.fill(0, page * PAGE, (page + 1) * PAGE);
  writeFileSync(sqliteFile(server.data), bytes);
  return server;
}

const pagesOf = (bytes) => Array.from({ length: bytes.length / PAGE }, (_, page) => page);

/** Null for each that can't be read. */
async function tablesIn(file) {
  const db = sqliteAt(file);
  const load = (code) => unlessDamaged(new Log(db).load(code, { onlyRead: true }), () => null);
  return Promise.all(CODES.map(load)).finally(() => db.destroy());
}

test("whichever page is lost, a backup has every table that could be played, and names any that it has not whole", async () => {
  const whole = await tablesIn(sqliteFile(withZeroed().data));
  const losses = new Set();
  // The first says what the file is.
  for (const page of pagesOf(sound).slice(1)) {
    const { data } = withZeroed(page);
    const playable = await tablesIn(sqliteFile(data)).catch(() => []);
    const { damaged } = await backUp(data, join(data, "copy"));
    for (const [i, table] of (await tablesIn(join(data, "copy"))).entries()) {
      const { loss } = damaged.find(({ code }) => code === CODES[i]) ?? {};
      const which = `${CODES[i]} without page ${page}`;
      losses.add(loss);
      if (playable[i] || loss === undefined || loss === "past") expect(table, which).toEqual(whole[i]);
      else if (loss === "latest") expect(table.seq, which).toBeLessThan(whole[i].seq);
      else expect(table, which).toBeNull();
    }
  }
  expect(losses).toEqual(new Set([undefined, "past", "latest", "all"]));
});

test("with the whole log lost, the tables that have snapshots are rescued and play on", async () => {
  const [{ data }, rescued] = [withZeroed(roots.entries), newServer()];
  expect(await dalmuti(["backup", sqliteFile(rescued.data), "--data", data])).toEqual({
    status: 1,
    out: expect.stringContaining("Copied 2 tables"),
    err: expect.stringMatching(/past hands: CCCCCC, FFFFFF\.\n.*left out: HHHHHH\./),
  });
  const ada = await visit(await rescued.start(), { code: "FFFFFF", token: tokenOf("Ada") }).admitted();
  await ada.does({ type: "start", prompt: ada.view.prompt });
  await ada.until(({ hand }) => hand.number === 2);
});

test("a damaged page costs only its table, which is named", async () => {
  const isOnlyDoomed = (page) =>
    page.includes('"moved"') && page.includes("HHHHHH") && !page.includes("FFFFFF");
  const server = withZeroed(
    pagesOf(sound).find((page) => isOnlyDoomed(sound.subarray(page * PAGE, (page + 1) * PAGE))),
  );
  const { out } = await dalmuti(["tables", "--json", "--data", server.data]);
  expect(JSON.parse(out).flatMap(({ code, readable }) => (readable ? [] : code))).toEqual(["HHHHHH"]);
  await server.start();
  await expect(visit(server, { code: "HHHHHH" }).admitted()).rejects.toThrow("table-unreadable");
  expect((await visit(server, { code: "CCCCCC" }).admitted()).view.stage).toBe("over");
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test.each([
  ["visitors", "processes"],
  ["sqlite_autoindex_visitors_1", "sqlite_autoindex_processes_1"],
  ["sqlite_autoindex_tables_1"],
])("play goes on past damage to %s, and a backup loses nothing", async (...names) => {
  const server = await withZeroed(...names.map((name) => roots[name])).start();
  const ada = await visit(server, { code: "CCCCCC", token: tokenOf("Ada") }).admitted();
  await ada.does({ type: "chat", text: "Still here" });
  const watcher = await visit(server, { code: "CCCCCC" }).admitted();
  ada.close();
  await watcher.until(({ room }) => room.people[0].away);
  expect(await backUp(server.data, join(server.data, "copy"))).toEqual({ tables: 3, damaged: [] });
});

test("a store that is too damaged to open says how to rescue it", async () => {
  await expect(withZeroed(roots.dalmuti_formats).start()).rejects.toThrow("dalmuti backup FILE");
});

test("set aside, as after a double-click, such a store is kept as it was and its tables play on", async () => {
  const server = withZeroed(roots.dalmuti_formats);
  const damaged = readFileSync(sqliteFile(server.data));
  const { folder, rescued } = await setAside(server.data);
  expect(rescued).toEqual({ tables: 3, damaged: [] });
  expect(readFileSync(sqliteFile(folder)).equals(damaged)).toBe(true);
  await server.start();
  for (const code of CODES) expect((await visit(server, { code }).admitted()).view.stage).toBe("over");
});
