import { applyUpdate, type Update } from "../src/table/wire/view.ts";
import { Client, plainAnswer } from "../test/support/client.ts";
import { ServerProcess } from "../test/support/server.ts";

export const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn"];
const SEATED_AT_ONCE = 10;

/** It believes forwarded addresses, so that each table can come from a home of its own. */
export function benchServer(): ServerProcess {
  return new ServerProcess({
    args: ["--metrics", "open", "--trust-proxy", "loopback", "--log-level", "warn"],
  });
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

/** Makes a table's next move. Resolves, once it is acknowledged and every seat has seen it, to the time taken. */
export type Mover = () => Promise<number>;

/** Takes the clients over and keeps one view for all six, or our own garbage collection would be what is timed. */
export function moverAt(clients: Client[]): Mover {
  let { view } = clients[0]!;
  const seats = clients.map((client) => ({ client, seq: client.view.seq, you: client.view.you }));
  let onUpdate = (): void => {};
  for (const seat of seats) {
    seat.client.socket.off("update").on("update", (update: Update) => {
      seat.seq = update.seq;
      seat.you = update.you ?? seat.you;
      if (seat === seats[0]) view = applyUpdate(view, update);
      onUpdate();
    });
  }
  const allPast = (seq: number): Promise<void> =>
    new Promise((resolve) => {
      onUpdate = () => view.seq > seq && seats.every((seat) => seat.seq === view.seq) && resolve();
      onUpdate();
    });

  return async () => {
    const start = performance.now();
    await allPast(0);
    // After the last Ready the table deals by itself.
    const seat = seats.find(({ you }) => view.waitingFor.includes(you.id!));
    await Promise.all([allPast(view.seq), seat?.client.does(plainAnswer({ ...view, you: seat.you })!)]);
    return performance.now() - start;
  };
}
