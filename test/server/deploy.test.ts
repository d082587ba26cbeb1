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
  const statusOf = async (path, headers?) => (await fetch(url + path, { headers })).status;
  expect([await statusOf("/"), await statusOf("/healthz")]).toEqual([200, 200]);
  return { url, child, statusOf };
}

test.each([
  ["closed", {}, [404, 404]],
  ["given a token alone", { DALMUTI_METRICS_TOKEN: "token" }, [401, 200]],
])("the systemd unit's command serves, with its metrics %s, and stops cleanly", async (_, own, statuses) => {
  const unit = read("deploy/dalmuti.service");
  const variables = Object.fromEntries(all(unit, /^Environment=(\w+)=(.*)/gm));
  expect(variables.DALMUTI_DATA).toBe(`/var/lib/${unit.match(/^StateDirectory=(.*)/m)[1]}`);
  const command = unit.match(/^ExecStart=(.*)/m)[1].split(" ");
  const { child, statusOf } = await serving(command, {
    ...variables,
    ...own,
    DALMUTI_DATA: newServer().data,
  });
  const bearer = { authorization: "Bearer token" };
  expect([await statusOf("/metrics"), await statusOf("/metrics", bearer)]).toEqual(statuses);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("the image's command serves from PostgreSQL with the compose file's variables, and its metrics closed", async () => {
  const postgres = await new Postgres().start();
  onTestFinished(() => postgres.remove());
  const composed = { DATABASE_URL: await postgres.database(), PUBLIC_URL: "https://cards.example" };
  const [game] = read("deploy/compose.yaml").split("\n  database:\n");
  expect(all(game, /^ +([A-Z_]+):/gm).flat()).toEqual(Object.keys(composed));
  await postgres.requirePassword("pa$word1");
  const command = JSON.parse(read("deploy/Dockerfile").match(/^CMD (.*)/m)[1]);
  const { url, statusOf } = await serving(command, { ...composed, POSTGRES_PASSWORD: "pa$word1" });
  expect(await statusOf("/metrics")).toBe(404);
  expect((await postTable(url, { name: "Ada", token: newSecret() })).status).toBe(201);
});

test("no password passes through Compose's substitution, which would cut it at a $", () => {
  const compose = read("deploy/compose.yaml");
  expect(all(compose, /\$\{(\w+)/g).flat()).toEqual(["LISTEN", "PUBLIC_URL"]);
  expect(compose).toMatch(/&settings\n +- path: \.env\n +format: raw\n/);
  expect(all(compose, /env_file: (.*)/g).flat()).toEqual(["*settings", "*settings"]);
});

test("the image is given what the build reads, and nothing else that lies in the folder", () => {
  const [first, ...rest] = all(read(".dockerignore"), /^([^#\n].*)/gm).flat();
  const given = rest.filter((line) => line.startsWith("!")).map((line) => line.slice(1));
  expect(first).toBe("*");
  const inputs = all(read("scripts/setup.js").match(/BUILD_INPUTS = \[(.*?)\]/s)[1], /"(.+?)"/g).flat();
  expect(given.toSorted()).toEqual([...inputs, ".npmrc", "LICENSE", "package.json"].sort());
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
