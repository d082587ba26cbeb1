import { describe, expect, test } from "vitest";
import { MAX_MESSAGE_BYTES, RATES } from "../../src/server/guards/limits.ts";
import { newSecret, postTable } from "../support/client.ts";
import { newServer, tableOf, visit } from "../support/running.ts";
import { dalmuti } from "../support/server.ts";

test("the site is served under a strict policy, compressed, with health and metrics beside it", async () => {
  const server = await newServer().start();
  const page = await fetch(server.url);
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
  expect(page.headers.get("content-security-policy")).not.toContain("unsafe-inline");
  const script = await fetch(new URL((await page.text()).match(/src="([^"]+)"/)[1], server.url));
  expect(script.headers.get("content-encoding")).toBe("gzip");
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  await tableOf(server, ["Ada", "Ben"]);
  expect(await server.metric("dalmuti_sockets")).toBe(2);
  expect(JSON.parse(server.output.match(/^{.*/m)[0])).toMatchObject({ port: server.port, store: "sqlite" });

  const second = await dalmuti(["--host", "127.0.0.1", "--data", server.data], { PORT: `${server.port}` });
  expect(second).toMatchObject({ status: 1, err: expect.stringContaining(`Port ${server.port} is in use`) });
});

test("another site's page is turned away", async () => {
  const server = await newServer({ args: ["--public-url", "https://cards.example/"] }).start();
  const [{ code }] = await tableOf(server, ["Ada"]);
  const foreign = { origin: "https://other.example", "x-forwarded-host": "other.example" };
  await expect(visit(server, { code }, foreign).admitted()).rejects.toThrow("foreign-page");
  expect((await postTable(server.url, { name: "Eve", token: newSecret() }, foreign)).status).toBe(403);
  for (const origin of [server.url, "https://cards.example"])
    await visit(server, { code }, { origin }).admitted();
});

test("a malformed message is refused by its field, an oversized one closes its socket, and neither changes anything", async () => {
  const server = await newServer().start();
  const [ada, ben] = await tableOf(server, ["Ada", "Ben"]);
  const { seq } = ben.view;
  expect((await ben.send({ type: "play", prompt: "x", cards: [14] })).message).toContain("command.cards[0]");
  for (const message of [["command"], ["command", null], ["record", "1"], ["unheard-of"], [7]]) {
    expect(await ben.socket.emitWithAck(...message)).toMatchObject({ code: "bad-message" });
  }
  expect(await ben.send({ type: "start", prompt: ben.view.prompt })).toMatchObject({ code: "not-host" });
  expect(await ben.send({ type: "chat", text: "a".repeat(301) })).toMatchObject({ code: "chat-too-long" });
  expect(ben.view.seq).toBe(seq);
  await expect(ben.send({ type: "chat", text: "a".repeat(MAX_MESSAGE_BYTES) })).rejects.toThrow(
    "disconnected",
  );
  expect(ada.view.chat).toEqual([]);

  expect(await (await postTable(server.url, { name: "Eve", token: "1234" })).json()).toMatchObject({
    message: expect.stringContaining("token"),
  });
  expect(await (await postTable(server.url, { name: "\u200b", token: newSecret() })).json()).toMatchObject({
    code: "name-empty",
  });
});

test("a flood is refused and then cut off, while another table plays on", async () => {
  const server = await newServer().start();
  const [flooder] = await tableOf(server, ["Eve"]);
  const [ada] = await tableOf(server, ["Ada"]);
  const { points } = RATES.requestsByConnection;
  const flood = () =>
    Array.from({ length: points + 50 }, () => flooder.send({ type: "react", reaction: "hurry" }));
  const replies = Promise.all(flood());
  await ada.does({ type: "add-bot", level: "easy" });
  expect((await replies).at(-1)).toMatchObject({ code: "too-fast" });
  await expect(Promise.all([...flood(), ...flood()])).rejects.toThrow("disconnected");
});

describe.each([
  ["ignored by default", [], 429],
  ["believed from a trusted proxy", ["--trust-proxy", "loopback"], 201],
])("a forwarded address is %s", (_, args, status) => {
  test("when new tables are counted", async () => {
    const server = await newServer({ args }).start();
    const open = async (address) =>
      (await postTable(server.url, { name: "Ada", token: newSecret() }, { "x-forwarded-for": address }))
        .status;
    for (let i = 0; i < RATES.tablesByAddress.points; i++) expect(await open("192.0.2.1")).toBe(201);
    expect(await open("192.0.2.1")).toBe(429);
    expect(await open("192.0.2.2")).toBe(status);
  });
});

test("past the limit a guess learns nothing, yet a seat's owner still gets in", async () => {
  const server = await newServer().start();
  const [{ code, token }] = await tableOf(server, ["Ada"]);
  const guess = async (code) => {
    const client = visit(server, { code });
    await client.admitted().finally(() => client.close());
  };
  for (let i = 0; i < RATES.guessesByAddress.points; i++)
    await expect(guess("CCCCCC")).rejects.toThrow("no-such-table");
  for (const tried of ["CCCCCC", code]) await expect(guess(tried)).rejects.toThrow("too-fast");
  expect((await visit(server, { code, token }).admitted()).view.you.id).toBe(1);
});

test("a command sent twice is done once, even across a restart", async () => {
  const server = await newServer().start();
  const [ada] = await tableOf(server, ["Ada"]);
  const add = () => ada.send({ type: "add-bot", level: "easy" }, "one-and-the-same");
  await Promise.all([add(), add()]);
  expect(await server.stop("SIGTERM")).toBe(0);
  await server.start();
  expect(await add()).toEqual({ ok: true });
  expect(ada.view.room.people).toHaveLength(2);
});
