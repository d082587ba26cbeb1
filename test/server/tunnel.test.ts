import { expect, onTestFinished, test } from "vitest";
import { RATES } from "../../src/server/guards/limits.ts";
import { newSecret, post, postTable } from "../support/client.ts";
import { StandIn } from "../support/cloudflared.ts";
import { newServer, tableOf, visit } from "../support/running.ts";

const PATIENCE = { timeout: 60_000 };

function setUp(args = [], installed = true) {
  const standIn = new StandIn({ installed });
  onTestFinished(() => standIn.remove());
  return { standIn, server: newServer({ args, env: { ...standIn.env } }) };
}

const infoAt = async (url) => (await fetch(`${url}/api/server`)).json();
const ask = async (url, request) => (await post(`${url}/api/tunnel`, request)).json();

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test("only whoever started the server opens the tunnel, and what comes through it is never taken for local", async () => {
  const { standIn, server } = setUp(["--metrics", "open"]);
  const [ada] = await tableOf(await server.start(), ["Ada"]);
  let told = {};
  ada.socket.on("hello", ({ tunnel }) => (told = tunnel));
  const key = server.ownerKey;
  expect(await ask(server.url, { key: newSecret(), open: true })).toMatchObject({ code: "not-owner" });
  expect(await ask(server.url, { key })).toEqual({ ok: true, tunnel: { state: "off" } });
  await ask(server.url, { key, open: true });
  await expect.poll(() => told, PATIENCE).toEqual({ state: "up", url: standIn.url, replacing: false });

  const far = await standIn.local();
  expect(await infoAt(far)).toMatchObject({ publicUrl: standIn.url, addresses: [], firewall: null });
  expect((await infoAt(server.url)).publicUrl).not.toBe(standIn.url);
  expect((await fetch(`${far}/metrics`)).status).toBe(404);
  expect((await fetch(`${server.url}/metrics`)).status).toBe(200);
  expect(await ask(far, { key, open: false })).toMatchObject({ code: "not-owner" });
  const son = await visit(
    { url: far },
    { code: ada.code, token: newSecret() },
    { origin: standIn.url },
  ).admitted();
  await son.does({ type: "join", name: "Ben" });
  const host = async (url, headers) =>
    (await postTable(url, { name: "Ben", token: newSecret() }, headers)).json();
  for (const headers of [{}, { "x-forwarded-for": "192.168.1.5" }])
    expect(await host(far, headers)).toMatchObject({ code: "far-guest" });
  expect(await host(server.url)).toMatchObject({ ok: true });
  expect(server.output).not.toContain("unnamed proxy");

  // Only the last forwarded address is Cloudflare's word, and only through the tunnel.
  const open = async (url, addresses) => (await postTable(url, {}, { "x-forwarded-for": addresses })).status;
  for (let i = 0; i < RATES.tablesByAddress.points; i++) await open(far, `198.51.100.${i}, 192.0.2.1`);
  expect(await open(far, "192.0.2.1")).toBe(429);
  expect([await open(far, "192.0.2.2"), await open(server.url, "192.0.2.1")]).toEqual([400, 400]);

  await standIn.drop();
  await expect.poll(() => told, PATIENCE).toMatchObject({ state: "down", url: standIn.url });
  await standIn.restore();
  await expect.poll(() => told.state, PATIENCE).toBe("up");
  for (const die of [() => standIn.quit(), () => standIn.expire()]) {
    const { pid } = await standIn.run();
    await die();
    await expect.poll(() => isRunning(pid), PATIENCE).toBe(false);
    await standIn.run();
    await expect.poll(() => told, PATIENCE).toMatchObject({ state: "up", replacing: true });
  }

  const [{ pid }, again] = [await standIn.run(), await standIn.local()];
  expect(await ask(server.url, { key, open: false })).toMatchObject({ tunnel: { state: "off" } });
  await expect(fetch(again)).rejects.toThrow();
  await expect.poll(() => isRunning(pid), PATIENCE).toBe(false);
});

test.each(["SIGTERM", "SIGKILL"])(
  "--tunnel warns, gives the address, and ends with the server on %s",
  async (signal) => {
    const { standIn, server } = setUp(["--tunnel"]);
    await server.start();
    await expect
      .poll(() => server.output, PATIENCE)
      .toMatch(/opens the game to the internet.*Far away: +https/s);
    const { pid } = await standIn.run();
    await server.stop(signal);
    await expect.poll(() => isRunning(pid), PATIENCE).toBe(false);
  },
);

test("a missing cloudflared is found once it is installed, and is kept off QUIC", async () => {
  const { standIn, server } = setUp(["--tunnel"], false);
  await server.start();
  const status = async () => (await infoAt(server.url)).tunnel;
  await expect
    .poll(status, PATIENCE)
    .toMatchObject({ state: "missing", installer: expect.stringContaining("download/cloudflared-") });
  expect(server.output).toContain("needs cloudflared");
  standIn.install();
  await expect.poll(status, PATIENCE).toMatchObject({ state: "up", replacing: false });
  expect((await standIn.run()).args.join(" ")).toContain("--protocol http2");
});

test("with no internet, the server says so and serves at home", async () => {
  const { server } = setUp(["--tunnel"]);
  server.env.STAND_IN_OFFLINE = "1";
  await server.start();
  await expect.poll(() => server.output, PATIENCE).toContain("no such host");
  expect((await infoAt(server.url)).tunnel).toMatchObject({ state: "down", url: null });
});
