import { Client, plainAnswer } from "../test/support/client.ts";
import { ServerProcess } from "../test/support/server.ts";

const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn"];
const SEATED_AT_ONCE = 10;

/** It believes forwarded addresses, so that each table can come from a home of its own. */
export function benchServer(): ServerProcess {
  return new ServerProcess({ args: ["--trust-proxy", "loopback", "--log-level", "warn"] });
}

/** Tables of six people, each dealt its first hand. */
export async function seatTables(server: ServerProcess, count: number): Promise<Client[][]> {
  const tables: Client[][] = [];
  let next = 0;
  const seating = Array.from({ length: SEATED_AT_ONCE }, async () => {
    for (let i = next++; i < count; i = next++) {
      const clients = await Client.table(server.url, NAMES, {
        "x-forwarded-for": `10.0.${i >> 8}.${i & 255}`,
      });
      await clients[0]!.does({ type: "start", prompt: clients[0]!.view.prompt });
      await Promise.all(clients.map((client) => client.until(({ hand }) => hand)));
      tables.push(clients);
    }
  });
  await Promise.all(seating);
  return tables;
}

/** Makes the table's next move. Resolves, once it is acknowledged and every seat has seen it, to the time taken. */
export async function move(clients: Client[]): Promise<number> {
  const start = performance.now();
  const mover = clients.find(({ view }) => view.waitingFor.includes(view.you.id!));
  const { seq } = clients[0]!.view;
  const seen = clients.map((client) => client.until((view) => view.seq > seq));
  // After the last Ready the table deals by itself.
  await Promise.all([mover?.does(plainAnswer(mover.view)!), ...seen]);
  const latest = Math.max(...clients.map(({ view }) => view.seq));
  await Promise.all(clients.map((client) => client.until((view) => view.seq >= latest)));
  return performance.now() - start;
}
