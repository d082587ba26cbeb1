import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Log } from "../../src/server/store/log.ts";
import { openDatabase, type StorePlace } from "../../src/server/store/open.ts";
import { newTable } from "../../src/table/state/table.ts";
import { Client, newSecret, plainAnswer } from "./client.ts";
import type { ServerProcess } from "./server.ts";

const THINKING_MS = 40;
const GIVE_UP_MS = 60_000;

/** One address for several servers. Each connection goes to the next, so nothing is sticky. */
export async function balancer(servers: ServerProcess[]): Promise<{ url: string; close(): void }> {
  let next = 0;
  const front = createServer({ noDelay: true }, (browser) => {
    const server = connect({
      port: servers[next++ % servers.length]!.port,
      host: "127.0.0.1",
      noDelay: true,
    });
    browser.pipe(server).pipe(browser);
    for (const end of [browser, server]) end.on("error", () => [browser.destroy(), server.destroy()]);
  }).listen(0, "127.0.0.1");
  await once(front, "listening");
  return { url: `http://127.0.0.1:${(front.address() as AddressInfo).port}`, close: () => front.close() };
}

/** A way to a port on which a connection can fall silent, just after it has passed on a chosen message. */
export async function unreliableLine(
  port: number,
): Promise<{ port: number; loseAnswerTo(text: string): void; close(): void }> {
  let fatal: string | null = null;
  const front = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    near.on("data", (bytes) => {
      if (fatal === null || !bytes.includes(fatal)) return;
      fatal = null;
      far.unpipe(near);
    });
    near.pipe(far).pipe(near);
    for (const end of [near, far]) end.on("error", () => [near.destroy(), far.destroy()]);
  }).listen(0, "127.0.0.1");
  await once(front, "listening");
  return {
    port: (front.address() as AddressInfo).port,
    loseAnswerTo: (text) => (fatal = text),
    close: () => front.close(),
  };
}

/** Tables of four people and a bot, who play without rest and send a move again until it is answered. */
export class Crowd {
  readonly #clients: Client[] = [];
  /** By table, the ids of the moves that were acknowledged. */
  readonly #acknowledged = new Map<string, string[]>();

  async seat(url: string, tables: number): Promise<this> {
    for (let i = 0; i < tables; i++) {
      const clients = await Client.table(url, ["Ada", "Ben", "Cleo", "Dev"]);
      const host = clients[0]!;
      await host.does({ type: "configure", settings: { pace: "fast" } });
      await host.does({ type: "add-bot", level: "easy" });
      await host.does({ type: "start", prompt: host.view.prompt });
      this.#acknowledged.set(host.code, []);
      this.#clients.push(...clients);
      for (const client of clients) void this.#play(client);
    }
    return this;
  }

  async #play(client: Client): Promise<void> {
    const { socket } = client;
    // Socket.IO gives up when it is turned away, as it is while the store is down. The game's own page does not.
    socket.on(
      "connect_error",
      () => socket.active || setTimeout(() => this.#clients.includes(client) && socket.connect(), 1000),
    );
    while (this.#clients.includes(client)) {
      await client.until(plainAnswer);
      const id = newSecret();
      const answer = plainAnswer(client.view);
      while (answer && this.#clients.includes(client)) {
        await sleep(THINKING_MS);
        const reply = await client.send(answer, id).catch(() => null);
        if (reply?.ok) this.#acknowledged.get(client.code)!.push(id);
        if (reply && (reply.ok || !["not-saved", "maybe-saved"].includes(reply.code))) break;
      }
    }
  }

  /** Waits until every table has had as many more moves as it has people. Returns how long that took. */
  async recovery(): Promise<number> {
    const start = performance.now();
    const goals = [...this.#acknowledged.values()].map((ids) => ({ ids, goal: ids.length + 4 }));
    while (goals.some(({ ids, goal }) => ids.length < goal)) {
      if (performance.now() - start > GIVE_UP_MS) throw new Error("A table is stuck.");
      await sleep(10);
    }
    return performance.now() - start;
  }

  leave(): void {
    for (const client of this.#clients.splice(0)) client.close();
  }

  /** Compares what was acknowledged with what the store holds. Throws if a log does not fold. */
  async audit(place: StorePlace): Promise<{ acknowledged: number; lost: number; doubled: number }> {
    const db = await openDatabase(place);
    const total = { acknowledged: 0, lost: 0, doubled: 0 };
    for (const [code, ids] of this.#acknowledged) {
      await new Log(db).catchUp(code, newTable());
      const rows = await db.selectFrom("entries").select("entry").where("code", "=", code).execute();
      const stored: string[] = rows.flatMap(({ entry }) => JSON.parse(entry).command ?? []);
      const distinct = new Set(stored);
      total.acknowledged += ids.length;
      total.lost += ids.filter((id) => !distinct.has(id)).length;
      total.doubled += stored.length - distinct.size;
    }
    await db.destroy();
    return total;
  }
}
