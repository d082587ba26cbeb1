import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { newSecret, postTable } from "../support/client.ts";
import { Postgres } from "../support/postgres.ts";
import { newServer } from "../support/running.ts";
import { freePort } from "../support/server.ts";

const read = (file) => readFileSync(file, "utf8");
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

/** Runs a command line from one of the files, on a free port of loopback. */
async function serving([program, ...args], variables) {
  const port = await freePort();
  const env = { PATH: dirname(process.execPath), ...variables, PORT: `${port}` };
  const child = spawn(program, [...args, "--host", "127.0.0.1"], {
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child.stdout, "data");
  const url = `http://127.0.0.1:${port}`;
  const statusOf = async (path) => (await fetch(url + path)).status;
  expect([await statusOf("/"), await statusOf("/healthz"), await statusOf("/metrics")]).toEqual([
    200, 200, 404,
  ]);
  return { url, child };
}

test("the systemd unit's command serves, with its metrics closed, and stops cleanly", async () => {
  const unit = read("deploy/dalmuti.service");
  const variables = Object.fromEntries(all(unit, /^Environment=(\w+)=(.*)/gm));
  expect(variables.DALMUTI_DATA).toBe(`/var/lib/${unit.match(/^StateDirectory=(.*)/m)[1]}`);
  const command = unit.match(/^ExecStart=(.*)/m)[1].split(" ");
  const { child } = await serving(command, { ...variables, DALMUTI_DATA: newServer().data });
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("the image's command serves from PostgreSQL with the compose file's variables", async () => {
  const postgres = await new Postgres().start();
  onTestFinished(() => postgres.remove());
  const values = {
    DATABASE_URL: await postgres.database(),
    PGPASSWORD: "unasked",
    PUBLIC_URL: "https://cards.example",
    DALMUTI_METRICS: "closed",
    DALMUTI_METRICS_TOKEN: "token",
    DALMUTI_PASSWORD: "club",
    TRUST_PROXY: "uniquelocal",
  };
  const [game] = read("deploy/compose.yaml").split("\n  database:\n");
  expect(all(game, /^ +([A-Z_]+):/gm).flat()).toEqual(Object.keys(values));
  const { url } = await serving(JSON.parse(read("deploy/Dockerfile").match(/^CMD (.*)/m)[1]), values);
  expect((await postTable(url, { name: "Ada", token: newSecret(), password: "club" })).status).toBe(201);
});

test("the image and the Pages workflow build with the set-up that the tests use", () => {
  for (const file of ["deploy/Dockerfile", ".github/workflows/pages.yaml"]) {
    const [[script]] = all(read(file), /npm run (\w+)/g);
    expect(manifest.scripts[script]).toMatch(/^node scripts\/setup\.js/);
  }
});

/** Runs the set-up in a checkout where nothing is installed, and `npm` is a script that fails. */
function setUpFailing(...nodeArgs) {
  const { data: checkout } = newServer();
  cpSync("scripts", join(checkout, "scripts"), { recursive: true });
  for (const file of ["package.json", "package-lock.json"]) cpSync(file, join(checkout, file));
  mkdirSync(join(checkout, "bin"));
  writeFileSync(join(checkout, "bin", "npm"), "#!/bin/sh\necho npm error ENOTFOUND; exit 1", { mode: 0o755 });
  const env = { PATH: join(checkout, "bin") + delimiter + process.env.PATH };
  const run = spawnSync(process.execPath, [...nodeArgs, "scripts/setup.js"], {
    cwd: checkout,
    env,
    encoding: "utf8",
  });
  return { status: run.status, said: run.stdout + run.stderr, checkout };
}

test("a failed set-up says what to do, and keeps the noise in a log", () => {
  const { status, said, checkout } = setUpFailing();
  expect([status, said]).toEqual([1, expect.stringMatching(/Check the internet connection.*setup\.log/s)]);
  expect(said).not.toContain("ENOTFOUND");
  expect(read(join(checkout, "setup.log"))).toContain("ENOTFOUND");
});

test.each(["20.18.3", "21.7.3", "22.11.0"])(
  "Node %s is told what to install before anything is tried",
  (version) => {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
    const { status, said } = setUpFailing("--import", pretend);
    expect([status, said]).toEqual([
      1,
      expect.stringMatching(/^Dalmuti needs Node.js 22.13.*nodejs.org.*\n$/),
    ]);
  },
);
