import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { STALL_MS } from "../../src/server/live/pulse.ts";
import { Log } from "../../src/server/store/log.ts";
import { openDatabase } from "../../src/server/store/open.ts";
import { HANDS_A_PAGE, RECORDS_A_PAGE } from "../../src/table/wire/hosting.ts";
import { playUntil } from "../support/client.ts";
import { Evening } from "../support/evening.ts";
import { newServer, tableOf, visit } from "../support/running.ts";
import { seedTable } from "../support/seed.ts";
import { dalmuti } from "../support/server.ts";

const PATIENCE = { timeout: 60_000 };

test("losing the log ends no game", async () => {
  const server = await newServer().start();
  server.child.stdout.destroy();
  server.child.stderr.destroy();
  for (const name of ["Ada", "Ben", "Cleo"]) await tableOf(server, [name]);
  expect(await server.stop("SIGTERM")).toBe(0);
});

test("time that the server loses is not taken from the player on turn", async () => {
  const server = await newServer().start();
  const clients = await tableOf(server, ["Ada", "Ben"]);
  const [ada] = clients;
  await ada.does({ type: "configure", settings: { turnSeconds: 60 } });
  await ada.does({ type: "start", prompt: ada.view.prompt });
  await playUntil(clients, ({ stage }) => stage === "play");
  const { prompt, timeUpAt } = ada.view;
  server.child.kill("SIGSTOP");
  await sleep(STALL_MS + 200);
  server.child.kill("SIGCONT");
  await ada.until((view) => view.timeUpAt > timeUpAt + STALL_MS);
  expect(ada.view.prompt).toBe(prompt);
});

test("experts play from their own thread", async () => {
  const server = await newServer({ args: ["--metrics", "open"] }).start();
  const [ada] = await tableOf(server, ["Ada"]);
  for (let i = 0; i < 3; i++) await ada.does({ type: "add-bot", level: "expert" });
  await ada.does({ type: "configure", settings: { pace: "fast" } });
  await ada.does({ type: "start", prompt: ada.view.prompt });
  await playUntil([ada], ({ hand }) => hand?.log.filter(({ type }) => type === "play").length > 4);
  expect(await server.metric("dalmuti_bot_wait_seconds_count")).toBeGreaterThan(0);
  expect(server.output).not.toContain("thread failed");
});

test("past hands come a page at a time, and the page must be named", async () => {
  const server = newServer();
  await seedTable(server, "CCCCCC", new Evening(["Ada"]));
  const db = await openDatabase(server);
  const log = new Log(db);
  const { seq } = await log.load("CCCCCC");
  const hands = Array.from({ length: 2 * HANDS_A_PAGE + 5 }, (_, i) => ({ number: i + 1 }));
  await Promise.all(
    hands.map((summary) =>
      log.append(
        "CCCCCC",
        seq + summary.number,
        { at: 1, events: [] },
        { summary, record: { of: summary.number } },
      ),
    ),
  );
  await db.destroy();
  const { socket } = await visit(await server.start(), { code: "CCCCCC" }).admitted();
  expect(await socket.emitWithAck("hands", { after: 0 })).toEqual({
    ok: true,
    hands: hands.slice(0, HANDS_A_PAGE),
    more: true,
  });
  expect(await socket.emitWithAck("hands", { after: 200 })).toEqual({
    ok: true,
    hands: hands.slice(200),
    more: false,
  });
  const records = hands.map(({ number }) => ({ number, record: { of: number } }));
  for (const [after, more] of [
    [0, true],
    [200, false],
  ]) {
    const page = records.slice(after, after + RECORDS_A_PAGE);
    expect(await socket.emitWithAck("records", { after })).toEqual({ ok: true, records: page, more });
  }
  expect(await socket.emitWithAck("hands")).toMatchObject({ code: "bad-message" });
  expect(await socket.emitWithAck("hands", { after: -1 })).toMatchObject({ code: "bad-message" });
});

test("a wrong option or an unusable folder gets one clear line", async () => {
  const { data } = newServer();
  writeFileSync(join(data, "file"), "");
  const cases = [
    [["--data", join(data, "file", "store")], 1, "a file is in the place of its folder"],
    [["--trust-proxy", "nginx"], 1, "--trust-proxy takes addresses"],
    [["--password", ""], 2, "must not be empty"],
    [["--tunnel", "--public-url", "https://cards.example"], 2, "cannot be used with"],
  ];
  for (const [args, status, words] of cases) {
    const { err, ...rest } = await dalmuti([
      "serve",
      "--host",
      "127.0.0.1",
      "--port",
      "0",
      "--data",
      data,
      ...args,
    ]);
    expect([rest, err.trim().split("\n")]).toEqual([{ status, out: "" }, [expect.stringContaining(words)]]);
  }
});

// A small disk of our own, in a namespace that only the test's processes see.
test.skipIf(spawnSync("unshare", ["-rm", "true"]).status !== 0)(
  "a full or read-only disk is named by the health check and at the start, and play resumes once there is room",
  async () => {
    const server = newServer();
    const holder = spawn("unshare", [
      "-rm",
      "sh",
      "-c",
      'mount -t tmpfs -o size=2m disk "$0" && echo && exec cat',
      server.data,
    ]);
    onTestFinished(() => void holder.kill());
    await once(holder.stdout, "data");
    server.launcher = ["nsenter", `--target=${holder.pid}`, "--user", "--mount", "--preserve-credentials"];
    const filler = `/proc/${holder.pid}/root${server.data}/filler`;
    const fill = () => expect(() => writeFileSync(filler, Buffer.alloc(2 ** 22))).toThrow("ENOSPC");
    const health = async () => (await fetch(`${server.url}/healthz`)).json();

    fill();
    await expect(server.start()).rejects.toThrow("the disk is full");
    rmSync(filler);
    const [ada] = await tableOf(await server.start(), ["Ada"]);
    fill();
    expect(await ada.send({ type: "chat", text: "Hello" })).toMatchObject({ code: "not-saved" });
    expect(await health()).toMatchObject({ ok: false, message: "Nothing can be saved: the disk is full." });
    rmSync(filler);
    await ada.does({ type: "chat", text: "Hello" });
    await expect.poll(health, PATIENCE).toEqual({ ok: true });

    await server.stop("SIGTERM");
    const [nsenter, ...within] = server.launcher;
    spawnSync(nsenter, [...within, "mount", "-o", "remount,ro,bind", server.data]);
    await expect(server.start()).rejects.toThrow("the disk is read-only");
  },
);
