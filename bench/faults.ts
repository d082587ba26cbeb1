// Kills servers and the database under load: npx tsx bench/faults.ts
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../src/rules/random.ts";
import type { StorePlace } from "../src/server/store/open.ts";
import { balancer, Crowd } from "../test/support/faults.ts";
import { Postgres } from "../test/support/postgres.ts";
import { ServerProcess } from "../test/support/server.ts";
import { report } from "./figures.ts";

const TABLES = 20;
const random = seededRandom(1);

/** `fault` resolves once a process and the store are up again. */
async function endure(
  url: string,
  place: StorePlace,
  faults: number,
  fault: (index: number) => Promise<unknown>,
): Promise<void> {
  const crowd = await new Crowd().seat(url, TABLES);
  const stalls: number[] = [];
  for (let index = 0; index < faults; index++) {
    await sleep(random() * 400);
    await fault(index);
    stalls.push(await crowd.recovery());
  }
  crowd.leave();
  const { acknowledged, lost, doubled } = await crowd.audit(place);
  report("  Moves acknowledged", acknowledged);
  report("  Lost", lost, { atMost: 0 });
  report("  Applied twice", doubled, { atMost: 0 });
  report("  Longest until every table had moved four times, s", Math.max(...stalls) / 1000, { atMost: 5 });
}

console.log("SQLite, 100 kills");
const alone = await new ServerProcess().start();
await endure(alone.url, alone, 100, () => alone.stop().then(() => alone.start())).finally(() =>
  alone.remove(),
);

console.log("PostgreSQL and three processes, 32 kills and 8 crashes of the database");
const postgres = await new Postgres().start();
const databaseUrl = await postgres.database();
const servers = [1, 2, 3].map(() => new ServerProcess({ env: { DATABASE_URL: databaseUrl } }));
try {
  await Promise.all(servers.map((server) => server.start()));
  let dead: ServerProcess | undefined;
  await endure((await balancer(servers)).url, { data: "", databaseUrl }, 40, async (index) => {
    await dead?.start();
    dead = index % 5 === 4 ? undefined : servers[Math.floor(random() * servers.length)];
    await (dead ? dead.stop() : postgres.crash().then(() => postgres.start()));
  });
} finally {
  await Promise.all(servers.map((server) => server.remove()));
  await postgres.remove();
}
process.exit();
