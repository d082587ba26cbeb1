import { describe, expect, test } from "vitest";
import { MAX_MESSAGE_BYTES, MAX_SOCKETS_A_TABLE, RATES } from "../../src/server/guards/limits.ts";
import { newSecret, playUntil, post, postTable } from "../support/client.ts";
import { newServer, tableOf, visit } from "../support/running.ts";
import { dalmuti } from "../support/server.ts";

test("the site is served under a strict policy, compressed, with health and metrics beside it", async () => {
  const server = await newServer({ args: ["--metrics", "open"] }).start();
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

test("a table plays over long-polling, behind the same guards", async () => {
  const server = await newServer().start();
  const polling = { transports: ["polling"] };
  const [ada] = await tableOf(server, ["Ada"]);
  const { code } = ada;
  const ben = await visit(
    server,
    { code, token: newSecret() },
    { "sec-fetch-site": "same-origin" },
    polling,
  ).admitted();
  await ben.does({ type: "join", name: "Ben" });
  await ada.does({ type: "start", prompt: ada.view.prompt });
  await playUntil([ada, ben], ({ hand }) => hand?.log.length > 5);
  expect(ben.view.hand).toEqual(ada.view.hand);

  for (const foreign of [{ origin: "https://other.example" }, { "sec-fetch-site": "cross-site" }])
    await expect(visit(server, { code }, foreign, polling).admitted()).rejects.toThrow("foreign-page");
  const handshake = `${server.url}/socket.io/?EIO=4&transport=polling`;
  expect((await fetch(handshake)).status).toBe(200);
  for (const asScript of ["&j=0", "&x=?&j=0"]) expect((await fetch(handshake + asScript)).status).toBe(403);
  await expect(ben.send({ type: "chat", text: "a".repeat(MAX_MESSAGE_BYTES) })).rejects.toThrow(
    "disconnected",
  );
});

test("a password guards new tables and a token the metrics, while guests need only the link", async () => {
  const env = { DALMUTI_PASSWORD: "Königin", DALMUTI_METRICS_TOKEN: "for-prometheus" };
  const server = await newServer({ env }).start();
  expect(await (await fetch(`${server.url}/api/server`)).json()).toMatchObject({ needsPassword: true });
  const open = async (password) =>
    (await postTable(server.url, { name: "Ada", token: newSecret(), password })).json();
  for (const wrong of [undefined, "", "könig"])
    expect(await open(wrong)).toMatchObject({ code: "wrong-password" });
  const { code } = await open("Ko\u0308nigin ");
  await (await visit(server, { code, token: newSecret() }).admitted()).does({ type: "join", name: "Ben" });

  const metrics = async (token) =>
    (await fetch(`${server.url}/metrics`, { headers: token ? { authorization: `Bearer ${token}` } : {} }))
      .status;
  expect([await metrics(), await metrics("Königin"), await metrics("for-prometheus")]).toEqual([
    401, 401, 200,
  ]);
  expect(server.output).not.toMatch(/Königin|for-prometheus/);
});

test("a glance tells a device whose turn it is and which tables are gone, and nobody is seen to come", async () => {
  const server = await newServer().start();
  const clients = await tableOf(server, ["Ada", "Ben"]);
  const [ada] = clients;
  await ada.does({ type: "start", prompt: ada.view.prompt });
  await playUntil(clients, ({ stage }) => stage === "play");
  const { code, view } = ada;
  const glance = async (token) => {
    const tables = [code, "CCCCCC"].map((code) => ({ code, token }));
    return (await (await post(`${server.url}/api/glance`, { tables })).json()).tables;
  };
  for (const { token, view } of clients) {
    const yourTurn = view.waitingFor.includes(view.you.id);
    expect(await glance(token)).toEqual({ [code]: { hand: 1, seated: true, yourTurn }, CCCCCC: null });
  }
  expect((await glance(newSecret()))[code]).toEqual({ hand: 1, seated: false, yourTurn: false });
  expect(ada.view.seq).toBe(view.seq);
});

test("a crowd from one address shuts no owner out of their seat, and the log suspects a proxy", async () => {
  const server = await newServer().start();
  const [{ code, token }] = await tableOf(server, ["Ada"]);
  const [other] = await tableOf(server, ["Ben"]);
  const watch = () => visit(server, { code }, {}, { reconnection: false }).admitted();
  await Promise.all(Array.from({ length: MAX_SOCKETS_A_TABLE - 1 }, watch));
  for (let tried = 0; tried < RATES.connectionsByAddress.points; tried += 100) {
    for (const { reason } of await Promise.allSettled(Array.from({ length: 100 }, watch)))
      expect(reason.message).toBe("table-crowded");
  }
  expect((await visit(server, { code, token }).admitted()).view.you.id).toBe(1);
  await visit(server, { code: other.code, token: newSecret() }).admitted();
  expect(server.output.match(/add --trust-proxy 127\.0\.0\.1/g)).toHaveLength(1);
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
  const glance = async (token) => {
    const tables = [code, "CCCCCC"].map((code) => ({ code, token }));
    return Object.keys((await (await post(`${server.url}/api/glance`, { tables })).json()).tables);
  };
  expect([await glance(newSecret()), await glance(token)]).toEqual([[], [code]]);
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
