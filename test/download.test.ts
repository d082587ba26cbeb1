// Tests the file that DALMUTI_DOWNLOAD names, or else one that it makes from this Node.
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { NtExecutable, NtExecutableResource, Resource } from "resedit";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { MOST_BYTES, makeDownload } from "../scripts/package/download.ts";
import { obstacleIn, thisNode } from "../scripts/package/node.ts";
import { Client, playUntil } from "./support/client.ts";
import { StandIn } from "./support/cloudflared.ts";
import { Desktop } from "./support/desktop.ts";
import { Download } from "./support/download.ts";
import { dalmuti } from "./support/server.ts";

const given = process.env.DALMUTI_DOWNLOAD;
const isForWindows = given ? given.endsWith(".exe") : process.platform === "win32";
const release = mkdtempSync(join(tmpdir(), "dalmuti-release-"));
const STORE = "저장된 판";
let file: string;
let download: Download;

beforeAll(async () => {
  file = given ? resolve(given) : await makeDownload(thisNode(), release);
  download = new Download(file);
});
afterEach(() => download.kill());
afterAll(() => Promise.all([download?.remove(), rm(release, { recursive: true })]));

async function printed(...args: string[]): Promise<string> {
  const { status, out, err } = await download.run(...args);
  expect(status, err).toBe(0);
  return out;
}

const save = (name: string, text: string) => writeFileSync(join(download.home, name), text);

test("it is under 130 MB, and comes with the licences of what is in it", () => {
  expect(statSync(file).size).toBeLessThan(MOST_BYTES);
  const licences = readFileSync(join(dirname(file), "LICENCES.txt"), "utf8");
  for (const part of ["Node.js v", "fastify ", "socket.io ", "The web app: alegreya"])
    expect(licences).toContain(`======== ${part}`);
});

test("it serves every file of the site, as the npm package does", async () => {
  await download.serve(["--data", STORE]);
  const get = (path, headers = {}) => fetch(`${download.url}/${path}`, { headers });
  for (const name of readdirSync("dist/web", { recursive: true, encoding: "utf8" })) {
    const path = join("dist/web", name);
    if (name.endsWith(".gz") || !statSync(path).isFile()) continue;
    const answer = await get(name.replaceAll(sep, "/"));
    expect(Buffer.from(await answer.arrayBuffer()).equals(readFileSync(path)), name).toBe(true);
    expect(answer.headers.get("content-encoding"), name).toBe(existsSync(`${path}.gz`) ? "gzip" : null);
  }
  const etag = (await get("")).headers.get("etag");
  expect((await get("", { "if-none-match": etag, "cache-control": "max-age=0" })).status).toBe(304);
  expect(await (await get("icon-192.png", { range: "bytes=1-3" })).text()).toBe("PNG");
  for (const path of ["nothing.js", "assets/", "..%2fcli%2fmain.js"])
    expect((await get(path)).ok).toBe(false);
});

test("a hand with an expert outlasts a kill, and its store and backup are those of npm start", async () => {
  await download.serve(["--data", STORE]);
  const [ada, oma] = await Client.table(download.url, ["Ada", "할머니"]);
  for (const client of [ada, oma]) onTestFinished(() => client.close());
  await ada.does({ type: "add-bot", level: "expert" });
  await ada.does({ type: "configure", settings: { pace: "fast" } });
  await ada.does({ type: "start", prompt: ada.view.prompt });
  await playUntil([ada, oma], ({ hand }) => hand?.log.length > 8);
  const before = ada.view.hand.log;
  expect(download.log).toBe("");

  await download.kill();
  const back = [ada, oma].map((client) => new Promise((resolve) => client.socket.once("hello", resolve)));
  await download.serve(["--data", STORE]);
  await Promise.all(back);
  await playUntil([ada, oma], ({ stage }) => stage === "over");
  expect(ada.view.hand.log.slice(0, before.length)).toEqual(before);
  // An expert whose thread fails plays on, and only the log tells.
  expect(download.log).toBe("");

  await printed("backup", "백업 파일", "--data", STORE);
  await download.kill();
  expect((await dalmuti(["tables", "--data", join(download.home, STORE)])).out).toContain(ada.code);
  // Neither names a folder. Wine has one of its own, which this system's Node doesn't know.
  const data = (folder) => (download.isUnderWine ? ["--data", join(folder, "다시")] : []);
  await printed("restore", "백업 파일", ...data("."));
  expect((await dalmuti(["tables", ...data(download.home)], download.env)).out).toContain(ada.code);
  expect(readdirSync(download.home).filter((name) => name.includes("partial"))).toEqual([]);
  expect(readdirSync(download.folder)).toEqual([basename(file)]);
});

test("a second start leads to the game that is running", async () => {
  await download.serve(["--data", STORE]);
  expect(await printed("--data", STORE, "--no-open")).toContain(`running already: ${download.url}/#/owner/`);
});

// Only here can a script stand in for the browser.
test.runIf(process.platform === "linux" && !isForWindows)(
  "a double-click opens the owner's page, a second opens the same, and a failure opens as a text",
  async () => {
    const desktop = new Desktop(file);
    onTestFinished(() => desktop.remove());
    const page = await desktop.doubleClick();
    expect(page).toMatch(/^http:\/\/localhost:\d+\/#\/owner\/\w+$/);
    expect((await fetch(page)).ok).toBe(true);
    expect(await desktop.doubleClick()).toBe(page);

    await desktop.kill();
    await rm(desktop.data, { recursive: true });
    writeFileSync(desktop.data, "Not a folder");
    const failure = readFileSync(new URL(await desktop.doubleClick()), "utf8");
    expect(failure).toContain("Dalmuti could not start");
    expect(failure).toContain(desktop.data);
  },
);

// The stand-in is a script, which Windows doesn't take for a program.
test.skipIf(isForWindows)("it opens a tunnel", async () => {
  const standIn = new StandIn();
  onTestFinished(() => standIn.remove());
  await download.serve(["--data", STORE, "--tunnel"], standIn.env);
  expect((await fetch(`${await standIn.local()}/healthz`)).status).toBe(200);
});

test("its commands print what the npm package's do", async () => {
  for (const line of [
    "--version",
    "lab seating --players 5 --json",
    "simulate --players 4 --hands 3 --bots easy --seed 1 --json",
  ])
    expect(await printed(...line.split(" "))).toBe((await dalmuti(line.split(" "))).out);
  expect((await download.run("simulate", "--players", "1")).status).toBe(2);
});

test("a module that imports the library plays in the arena, the lab and a tournament, with nothing installed", async () => {
  save(
    "내 봇.mjs",
    `import { seededRandom } from "dalmuti";
     import { bots } from "dalmuti/bots";
     export default (view) => bots.easy(view, seededRandom(1));`,
  );
  const few = ["--players", "3", "--deals", "2", "--seed", "1", "--move-time", "60", "--json"];
  const arena = JSON.parse(await printed("arena", "--bot", "내 봇.mjs", "--field", "easy", ...few));
  expect(arena.meanPlace).toBe(2);
  const study = [
    "lab",
    "mobility",
    "--players",
    "2",
    "--deals",
    "100",
    "--move-time",
    "60",
    "--json",
    "--bots",
  ];
  const transitionsOf = async (bot) => JSON.parse(await printed(...study, bot)).tables[0].transitions;
  expect(await transitionsOf("내 봇.mjs")).toEqual(await transitionsOf("easy"));

  // The examples' bot as a program, which this Node runs for it.
  copyFileSync("examples/bot.mjs", join(download.home, "bot.mjs"));
  const node = process.env.DALMUTI_BOTS_NODE ?? process.execPath;
  const program = isForWindows ? "옆집 봇.cmd" : "옆집 봇";
  const text = isForWindows ? `@"${node}" bot.mjs\r\n` : `#!/bin/sh\nexec "${node}" bot.mjs\n`;
  writeFileSync(join(download.home, program), text, { mode: 0o755 });
  const { standings } = JSON.parse(await printed("tournament", "내 봇.mjs", program, "medium", ...few));
  expect(standings.map(({ faults }) => faults)).toEqual([0, 0, 0]);
});

test("it seats a bot at a table", async ({ skip }) => {
  skip(download.isUnderWine, "Node's own fetch connects to nothing under Wine 8");
  await download.serve(["--data", STORE]);
  const [ada] = await Client.table(download.url, ["Ada"]);
  onTestFinished(() => ada.close());
  copyFileSync("examples/bot.mjs", join(download.home, "내 봇.mjs"));
  const joined = download.run(
    "join",
    `${download.url}/#/table/${ada.code}`,
    "내 봇.mjs",
    "--move-time",
    "60",
  );
  await ada.until(({ room }) => room.people.some(({ name }) => name === "내 봇"));
  await ada.does({ type: "start", prompt: ada.view.prompt });
  await playUntil([ada], ({ hand }) => hand?.log.length > 4);
  await ada.does({ type: "delete" });
  expect(await joined).toMatchObject({ status: 0, err: "" });
});

test("a bot's own error is shown without the game's code, and a misspelt command is no bot's fault", async () => {
  save("broken.mjs", 'export default () => {\n  throw new Error("no idea");\n};');
  const broken = await download.run(
    "arena",
    "--bot",
    "broken.mjs",
    "--field",
    "easy",
    "--deals",
    "2",
    "--move-time",
    "60",
  );
  expect(broken.err).toMatch(/no idea\s+at .*broken\.mjs:2/);
  expect(broken.err).not.toContain("arena-worker");

  for (const command of [
    ["tournament", "pyhton bot.py", "easy"],
    ["arena", "--field", "easy", "--bot", "pyhton bot.py"],
  ]) {
    const { status, err } = await download.run(...command, "--move-time", "60");
    expect([status, err]).toEqual([2, expect.stringContaining("pyhton bot.py is neither a level")]);
  }
});

test.runIf(isForWindows)("Windows shows our name and icon", () => {
  const { entries } = NtExecutableResource.from(NtExecutable.from(readFileSync(file)));
  const [about] = Resource.VersionInfo.fromEntries(entries);
  expect(about.getStringValues(about.getAllLanguagesForStringValues()[0])).toMatchObject({
    FileDescription: "Dalmuti",
    ProductVersion: expect.stringContaining(manifest.version),
  });
  const [group] = Resource.IconGroupEntry.fromEntries(entries);
  const smallest = group.getIconItemsFromEntries(entries).find(({ bitmapInfo }) => bitmapInfo.width === 16);
  // Its corner is the crown's red ground, as blue, green and red.
  expect([...new Uint8Array(smallest.pixels, 0, 3)]).toEqual([0x18, 0x23, 0xad]);
});

test.runIf(process.platform === "darwin")("macOS finds its signature whole", () => {
  expect(() => execFileSync("codesign", ["--verify", "--strict", file])).not.toThrow();
});

test("no file is made from a Node that would not run elsewhere", () => {
  expect(obstacleIn({ node_shared: false, node_shared_openssl: false }, "linux", "x64", false)).toBeNull();
  expect(obstacleIn({ node_shared_openssl: true }, "darwin", "arm64", true)).toContain("nodejs.org");
  expect(obstacleIn({}, "darwin", "x64", true)).toContain("Intel Mac");
  expect(obstacleIn({}, "win32", "x64", false)).toContain("no SQLite");
});
