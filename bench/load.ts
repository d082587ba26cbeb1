// 1,000 tables of six on one process, each with a move every 2 s: npx tsx bench/load.ts
import { setTimeout as sleep } from "node:timers/promises";
import { cpuSeconds, peakMegabytes, percentile, report } from "./figures.ts";
import { benchServer, moverAt, seatTables } from "./tables.ts";

const TABLES = 1000;
const MOVE_MS = 2000;
/** Enough for every table to finish a hand and begin the next. */
const MOVES = 180;

const server = await benchServer().start();
try {
  const pid = server.child!.pid!;
  const tables = await seatTables(server, TABLES);
  const [start, cpuBefore] = [performance.now(), cpuSeconds(pid)];
  const latencies: number[] = [];
  await Promise.all(
    tables.map(moverAt).map(async (move, index) => {
      for (let made = 0; made < MOVES; made++) {
        const due = start + (made + index / TABLES) * MOVE_MS;
        await sleep(Math.max(0, due - performance.now()));
        await move();
        // From when the move was due, so that falling behind counts against us.
        latencies.push(performance.now() - due);
      }
    }),
  );
  report("Sockets", await server.metric("dalmuti_sockets"), { atLeast: 6 * TABLES });
  report("Moves", latencies.length);
  report("Median ms from a move to every seat", percentile(latencies, 0.5));
  report("p99 ms", percentile(latencies, 0.99), { atMost: 100 });
  report(
    "Server's share of one core, %",
    (1e5 * (cpuSeconds(pid) - cpuBefore)) / (performance.now() - start),
  );
  report("Server's peak memory, MB", peakMegabytes(pid), { atMost: 500 });
} finally {
  await server.remove();
}
process.exit();
