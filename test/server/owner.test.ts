import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { newSecret, playUntil, post } from "../support/client.ts";
import { StandIn } from "../support/cloudflared.ts";
import { newServer, tableOf, visit } from "../support/running.ts";

const DEEDS = ["tables", "answer", "host", "backup", "restore", "stop"];

const asOwner = (server, deed, body = {}) =>
  post(`${server.url}/api/owner/${deed}`, body, { authorization: `Bearer ${server.ownerKey}` });
const says = async (...asked) => (await asOwner(...asked)).json();

/** Unlike `fetch`, it can name another host, as a page does whose name has been pointed at this computer. */
async function statusOf(url, headers) {
  const sent = request(url, { method: "POST", headers: { "content-type": "application/json", ...headers } });
  const [response] = await once(sent.end("{}"), "response");
  return response.resume().statusCode;
}

test("the owner's page is closed to guests, other sites and every tunnel", async () => {
  const standIn = new StandIn();
  onTestFinished(() => standIn.remove());
  const server = await newServer({ env: { ...standIn.env } }).start();
  await post(`${server.url}/api/tunnel`, { key: server.ownerKey, open: true });
  await expect
    .poll(async () => (await says(server, "tables")).server.tunnel.state, { timeout: 60_000 })
    .toBe("up");
  const key = { authorization: `Bearer ${server.ownerKey}` };
  const rebound = `rebound.test:${server.port}`;
  const others = [
    [server.url, {}],
    [server.url, { authorization: "Bearer " }],
    [server.url, { authorization: `Bearer ${newSecret()}` }],
    [server.url, { host: rebound, origin: `http://${rebound}` }],
    [server.url, { ...key, origin: "http://elsewhere.test" }],
    [server.url, { ...key, "cf-connecting-ip": "203.0.113.9" }],
    [server.url, { ...key, "x-forwarded-for": "203.0.113.9" }],
    [await standIn.local(), key],
  ];
  for (const [url, headers] of others)
    for (const deed of DEEDS)
      expect(await statusOf(`${url}/api/owner/${deed}`, headers), `${deed} ${JSON.stringify(headers)}`).toBe(
        403,
      );
  expect(await statusOf(`${server.url}/api/owner/tables`, key)).toBe(200);
});

test("a server with a public address has no such page", async () => {
  const server = await newServer({ args: ["--public-url", "https://dalmuti.test"] }).start();
  for (const authorization of ["", "Bearer null"])
    expect(await statusOf(`${server.url}/api/owner/stop`, { authorization })).toBe(403);
});

test("a game is backed up and stopped, and the backup brings its table to another computer", async () => {
  const server = await newServer().start();
  const [ada, ben] = await tableOf(server, ["Ada", "Ben"]);
  const { code } = ada;
  await ada.does({ type: "start", prompt: ada.view.prompt });
  await playUntil([ada, ben], ({ stage }) => stage === "play");
  const overview = await says(server, "tables");
  expect(overview.tables).toMatchObject([
    { code, hand: 1, people: [{ name: "Ada", isHost: true, here: true }, { name: "Ben" }], door: [] },
  ]);
  expect(await says(server, "host", { code, token: newSecret() })).toMatchObject({ code: "seat-in-use" });
  expect(await says(server, "host", { code: "NONE00", token: newSecret() })).toMatchObject({
    code: "no-such-table",
  });
  const backup = await (await asOwner(server, "backup")).arrayBuffer();

  const told = new Promise((resolve) => ben.socket.once("stopped", resolve));
  const ended = once(server.child, "close");
  expect(await says(server, "stop")).toEqual({ ok: true });
  await told;
  expect((await ended)[0]).toBe(0);

  const other = await newServer().start();
  const [cleo] = await tableOf(other, ["Cleo"]);
  const headers = { authorization: `Bearer ${other.ownerKey}`, "content-type": "application/octet-stream" };
  const putBack = async (body) =>
    (await fetch(`${other.url}/api/owner/restore`, { method: "POST", headers, body })).json();
  for (const wrong of ["", "a shopping list".repeat(100)])
    expect(await putBack(wrong)).toMatchObject({ code: "bad-message" });
  expect(await putBack(backup)).toEqual({ ok: true, tables: 1, damaged: [] });
  const again = await visit(other, { code, token: ben.token }).admitted();
  expect(again.view.you.cards).toEqual(ben.view.you.cards);
  await again.does({ type: "rename", name: "Benno" });
  expect(await putBack(backup)).toEqual({ ok: true, tables: 0, damaged: [] });
  const { tables } = await says(other, "tables");
  expect(tables.map(({ people }) => people.map(({ name }) => name))).toEqual([["Ada", "Benno"], ["Cleo"]]);
  await cleo.does({ type: "chat", text: "Still here" });
});
