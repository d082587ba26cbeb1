import { expect, test } from "vitest";
import { MAX_SOCKETS_A_TABLE } from "../../src/server/guards/limits.ts";
import { newSecret, postTable } from "../support/client.ts";
import { newServer, tableOf, visit } from "../support/running.ts";

const PATIENCE = { timeout: 60_000 };

test("the metrics are closed unless they are opened or given a token", async () => {
  for (const env of [{}, { DALMUTI_METRICS: "closed", DALMUTI_METRICS_TOKEN: "token" }]) {
    const { url } = await newServer({ env }).start();
    const headers = { authorization: "Bearer token" };
    expect((await fetch(`${url}/metrics`, { headers })).status).toBe(404);
  }
});

test("watchers who arrive together fill the table and no more, and one who goes makes room", async () => {
  const server = await newServer().start();
  const [{ code }] = await tableOf(server, ["Ada"]);
  const watch = () => visit(server, { code }, {}, { reconnection: false }).admitted();
  // They queue while it is stopped, and so truly arrive together.
  server.child.kill("SIGSTOP");
  const arrivals = Promise.allSettled(Array.from({ length: 350 }, watch));
  setImmediate(() => server.child.kill("SIGCONT"));
  const crowd = await arrivals;
  const admitted = crowd.flatMap(({ value }) => value ?? []);
  expect(admitted.length).toBe(MAX_SOCKETS_A_TABLE - 1);
  expect(new Set(crowd.flatMap(({ reason }) => reason?.message ?? []))).toEqual(new Set(["table-crowded"]));
  admitted[0].close();
  await expect.poll(async () => (await watch()).code, PATIENCE).toBe(code);
  await expect(watch()).rejects.toThrow("table-crowded");
});

test.each([
  ["a page", (server, headers) => fetch(server.url, { headers })],
  ["a socket", (server, headers) => visit(server, { code: "CCCCCC" }, headers).admitted().catch(String)],
])("the first request for %s from an unnamed proxy is warned of, once", async (_, request) => {
  const [unnamed, named] = [newServer(), newServer({ args: ["--trust-proxy", "loopback"] })];
  for (const server of [unnamed, named]) {
    await server.start();
    await request(server, {});
    expect(server.output).not.toContain("--trust-proxy");
    for (const address of ["192.0.2.1", "192.0.2.2"]) await request(server, { "x-forwarded-for": address });
    await server.stop("SIGTERM");
  }
  expect(unnamed.output.match(/add --trust-proxy 127\.0\.0\.1/g)).toHaveLength(1);
  expect(named.output).not.toContain("--trust-proxy");
});

test.each([
  ["a home server", [], { code: "far-guest" }],
  ["a home server with a password", ["--password", "club"], { ok: true }],
  ["a public server", ["--public-url", "https://cards.example"], { ok: true }],
])("through a cloudflared started by hand, someone far away asks %s for a table", async (_, args, answer) => {
  const { url } = await newServer({ args }).start();
  const table = { name: "Ben", token: newSecret(), password: "club" };
  expect(await (await postTable(url, table, { "cf-connecting-ip": "192.0.2.1" })).json()).toMatchObject(
    answer,
  );
});
