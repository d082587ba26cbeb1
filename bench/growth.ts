// What a move, a reconnect and a load cost at hand 5 and at hand 500: npx tsx bench/growth.ts
import { setTimeout as sleep } from "node:timers/promises";
import { Log } from "../src/server/store/log.ts";
import { openDatabase } from "../src/server/store/open.ts";
import { Client, playUntil } from "../test/support/client.ts";
import { Evening } from "../test/support/evening.ts";
import { seedTable, tokenOf } from "../test/support/seed.ts";
import { percentile, report, timed } from "./figures.ts";
import { benchServer, moverAt, NAMES } from "./tables.ts";

const TABLES = [
  { code: "CCCCCC", hand: 5 },
  { code: "FFFFFF", hand: 500 },
];
const MOVES = 60;
const REPEATS = 200;
const RECONNECTS = 40;
const WATCHERS = 150;

/** Takes the two tables in turn, so that both meet the same noise. */
async function compare(
  what: string,
  times: number,
  measure: (index: number) => Promise<number>,
): Promise<void> {
  const results: [number[], number[]] = [[], []];
  for (let i = 0; i < 2 * times; i++) results[i % 2]!.push(await measure(i % 2));
  const [early, late] = results.map((ms) => percentile(ms, 0.5)) as [number, number];
  report(`${what} at hand 5, median ms`, early);
  report(`${what} at hand 500, median ms`, late, { atMost: Number((early * 1.25).toFixed(2)) });
}

const server = benchServer();
try {
  for (const { code, hand } of TABLES) {
    const evening = new Evening(NAMES).deal().playUntil((view) => view.hand?.number === hand - 1);
    await seedTable(server, code, evening);
  }
  await server.start();
  const visit = (code: string, name: string): Promise<Client> =>
    new Client(server.url, { code, token: tokenOf(name) }).admitted();
  const tables = await Promise.all(
    TABLES.map(({ code }) => Promise.all(NAMES.map((name) => visit(code, name)))),
  );
  // The server plays the hand before, so that the snapshots are its own.
  for (const [index, { hand }] of TABLES.entries())
    await playUntil(tables[index]!, (view) => view.hand?.number === hand);

  const log = new Log(await openDatabase(server));
  await compare("A load", REPEATS, (index) => timed(() => log.load(TABLES[index]!.code)));

  const movers = tables.map(moverAt);
  await compare("A move", MOVES, (index) => movers[index]!());
  await compare("A reconnect", RECONNECTS, async (index) => {
    // Otherwise it would wait for the last one's going to be recorded.
    await sleep(100);
    return timed(async () => (await visit(TABLES[index]!.code, "Ada")).close());
  });
  const young = async (): Promise<number> => {
    const times: number[] = [];
    while (times.length < MOVES) times.push(await sleep(20).then(movers[0]));
    return percentile(times, 0.5);
  };
  report("A move at the young table alone, median ms", await young());
  let pestering = true;
  const watchers = Array.from({ length: WATCHERS }, async () => {
    while (pestering) {
      const { socket } = await new Client(server.url, { code: TABLES[1]!.code }).admitted();
      await Promise.all(Array.from({ length: 30 }, () => socket.emitWithAck("hands", { after: 0 })));
      socket.disconnect();
      await sleep(1000);
    }
  });
  // The watchers of one address are turned away in the end.
  void Promise.allSettled(watchers);
  report(`The same while ${WATCHERS} watchers ask for pages of the old table's hands`, await young());
  pestering = false;
} finally {
  await server.remove();
}
process.exit();
