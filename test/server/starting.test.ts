import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newSecret } from "../support/client.ts";
import { newServer, tableOf } from "../support/running.ts";
import { dalmuti, freePort } from "../support/server.ts";

const portIn = (output) => Number([...output.matchAll(/127\.0\.0\.1:(\d+)\/#\/owner/g)].at(-1)[1]);

/** A server that is asked for no port. Its usual one is a free one, so that the machine's 8012 is left alone. */
async function usual() {
  const server = newServer();
  server.isToldPort = false;
  server.port = await freePort();
  writeFileSync(
    join(server.data, "server.json"),
    JSON.stringify({ ownerKey: newSecret(), port: server.port }),
  );
  return { server, again: () => dalmuti(["--host", "127.0.0.1", "--data", server.data]) };
}

test("a second start leads to the game that is running, even if the two come together", async () => {
  const { server } = await usual();
  const twin = newServer({ args: ["--data", server.data] });
  twin.isToldPort = false;
  await Promise.all([server.start(), twin.start()]);
  const [second, first] = server.output.includes("running already") ? [server, twin] : [twin, server];
  expect(second.output).toBe(`Dalmuti is running already: ${server.url}/#/owner/${first.ownerKey}\n`);
  await expect.poll(() => second.child.exitCode).toBe(0);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test("if another program has the usual port, the game takes the next, and keeps to it and to its owner's key", async () => {
  const { server, again } = await usual();
  let visits = 0;
  const other = createServer(() => visits++).listen(server.port, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  await server.start();
  const [port, key] = [portIn(server.output), server.ownerKey];
  expect(port).toBeGreaterThan(server.port);
  expect(visits).toBe(0);
  server.port = port;
  const [{ code }] = await tableOf(server, ["Ada"]);

  other.close();
  await server.stop("SIGKILL");
  await server.start();
  expect([portIn(server.output), server.ownerKey]).toEqual([port, key]);
  expect(await again()).toMatchObject({ status: 0, out: expect.stringContaining(`:${port}/#/owner/${key}`) });
  expect((await dalmuti(["tables", code, "--data", server.data])).out).toContain(`:${port}/#/table/${code}`);
});

test("a port that was asked for is not kept, but a second start finds the game there", async () => {
  const { server, again } = await usual();
  const [note, usualPort] = [join(server.data, "server.json"), server.port];
  Object.assign(server, { isToldPort: true, port: await freePort() });
  await server.start();
  expect((await again()).out).toContain(`running already: ${server.url}/`);
  expect(JSON.parse(readFileSync(note, "utf8")).port).toBe(usualPort);
  if (process.platform !== "win32") expect(statSync(note).mode & 0o077).toBe(0);
});

test("a note that can't be read costs only the owner's link", async () => {
  const server = await newServer().start();
  const key = server.ownerKey;
  await server.stop();
  writeFileSync(join(server.data, "server.json"), "\0\0");
  await server.start();
  expect(server.ownerKey).not.toBe(key);
});
