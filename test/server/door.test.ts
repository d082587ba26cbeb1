import { expect, test } from "vitest";
import { RATES } from "../../src/server/guards/limits.ts";
import { newSecret } from "../support/client.ts";
import { newServer, tableOf, visit } from "../support/running.ts";

const next = (client, message) => new Promise((resolve) => client.socket.once(message, resolve));

function everythingSentTo(client) {
  const heard = [];
  client.socket.onAny((...message) => heard.push(message));
  return heard;
}

async function table(names) {
  const server = newServer();
  await server.start();
  return { server, clients: await tableOf(server, names) };
}

test("a removed device is sent nothing more, on this connection or the next", async () => {
  const { server, clients } = await table(["Ada", "Ben"]);
  const [ada, ben] = clients;
  await ben.until(({ you }) => you.id !== null);
  const heard = everythingSentTo(ben);
  await ada.does({ type: "remove", person: ben.view.you.id });
  await ada.does({ type: "chat", text: "Now he can't hear us" });
  expect(await ben.socket.emitWithAck("hands", { after: 0 })).toMatchObject({ ok: false });
  expect(heard).toEqual([["outside", { why: "removed", request: "none" }]]);
  for (const screen of [false, true]) {
    const again = visit(server, { code: ben.code, token: ben.token, screen });
    expect([await next(again, "outside"), again.view]).toEqual([
      { why: "removed", request: "none" },
      undefined,
    ]);
  }
});

test("a locked table shows a new device nothing until someone agrees, and keeps its TV", async () => {
  const { server, clients } = await table(["Ada", "Ben"]);
  const [ada, ben] = clients;
  const tv = { code: ada.code, token: newSecret(), screen: true };
  await (await visit(server, tv).admitted()).does({ type: "watch" });
  await ada.does({ type: "lock", locked: true });
  expect((await visit(server, tv).admitted()).view.room.locked).toBe(true);
  expect(await next(visit(server, { code: ada.code }), "outside")).toEqual({
    why: "locked",
    request: "barred",
  });

  const eve = visit(server, { code: ada.code, token: newSecret() });
  expect(await eve.socket.emitWithAck("record", 1)).toMatchObject({ code: "locked" });
  await eve.does({ type: "knock", name: "Eve" });
  await ben.until(({ you }) => you.knocks.length > 0);
  expect(eve.view).toBeUndefined();
  await ben.does({ type: "answer-knock", knock: ben.view.you.knocks[0].id, approve: true });
  await eve.until(({ room }) => room.people.length === 2);
  await eve.does({ type: "join", name: "Eve" });
});

test("a shared screen in a player's own browser has none of their cards or powers", async () => {
  const { server, clients } = await table(["Ada", "Ben"]);
  const [ada] = clients;
  await ada.does({ type: "start", prompt: ada.view.prompt });
  const screen = await visit(server, { code: ada.code, token: ada.token, screen: true }).admitted();
  expect(screen.view.you).toMatchObject({ id: null, cards: [] });
  expect(await screen.send({ type: "delete" })).toMatchObject({ code: "not-seated" });
  ada.close();
  await screen.until(({ room }) => room.people[0].away);
});

test("one address can ask only so often for a seat, from however many browsers", async () => {
  const { server, clients } = await table(["Ada"]);
  const replies = [];
  for (let browser = 0; browser < 4; browser++) {
    const asker = await visit(server, { code: clients[0].code, token: newSecret() }).admitted();
    replies.push(
      ...(await Promise.all(Array.from({ length: 80 }, () => asker.send({ type: "claim", person: 1 })))),
    );
  }
  expect(replies.filter(({ ok }) => ok)).toHaveLength(RATES.asksByAddressAndTable.points);
  expect(clients[0].view.seq).toBeLessThan(10);
});
