import { expect, onTestFinished, test } from "vitest";
import { balancer, Crowd } from "../support/faults.ts";
import { Postgres } from "../support/postgres.ts";
import { ServerProcess } from "../support/server.ts";

test("killing the server under load loses no acknowledged move on SQLite, and doubles none", async () => {
  const server = await new ServerProcess().start();
  const crowd = new Crowd();
  onTestFinished(() => server.remove());
  onTestFinished(() => crowd.leave());
  await crowd.seat(server.url, 5);
  for (let kill = 0; kill < 4; kill++) {
    await crowd.recovery();
    await server.stop();
    await server.start();
  }
  await crowd.recovery();
  crowd.leave();
  expect(await crowd.audit(server)).toMatchObject({ lost: 0, doubled: 0 });
});

test("three processes share tables on PostgreSQL through kills and a crash of the database", async () => {
  const postgres = await new Postgres().start();
  onTestFinished(() => postgres.remove());
  const databaseUrl = await postgres.database();
  const servers = [1, 2, 3].map(() => new ServerProcess({ env: { DATABASE_URL: databaseUrl } }));
  for (const server of servers) onTestFinished(() => server.remove());
  await Promise.all(servers.map((server) => server.start()));
  const front = await balancer(servers);
  const crowd = new Crowd();
  onTestFinished(() => [crowd.leave(), front.close()]);
  await crowd.seat(front.url, 4);

  await servers[0].stop();
  await crowd.recovery();
  await postgres.crash();
  expect((await fetch(`${servers[1].url}/healthz`)).status).toBe(503);
  await postgres.start();
  await crowd.recovery();
  await servers[0].start();
  expect(await servers[1].stop("SIGTERM")).toBe(0);
  await crowd.recovery();
  crowd.leave();
  expect(await crowd.audit({ data: "", databaseUrl })).toMatchObject({ lost: 0, doubled: 0 });
});
