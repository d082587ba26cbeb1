import { execFileSync, spawn } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import manifest from "../package.json" with { type: "json" };

const project = mkdtempSync(join(tmpdir(), "dalmuti-package-"));
const installed = join(project, "node_modules", "dalmuti");
const run = (command, ...args) => execFileSync(command, args, { cwd: project, encoding: "utf8" });

// Linking the declared dependencies spares compiling SQLite again, and still misses any that are undeclared.
beforeAll(() => {
  const packed = run("npm", "pack", resolve("."), "--ignore-scripts", "--silent").trim();
  run("tar", "-xf", packed);
  mkdirSync(dirname(installed));
  renameSync(join(project, "package"), installed);
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies })) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve("node_modules", name), link);
  }
});
afterAll(() => rmSync(project, { recursive: true }));

function compile(name, source, ...flags) {
  writeFileSync(join(project, `${name}.mts`), source);
  return run(resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", ...flags, `${name}.mts`);
}

test("the library's examples type-check against the package, and print what their comments say", () => {
  const examples = [...readFileSync("docs/library.md", "utf8").matchAll(/```ts\n(.*?)```/gs)];
  expect(examples).toHaveLength(2);
  for (const [, example] of examples) {
    compile("example", example);
    const promised = [...example.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
    expect(promised.length).toBeGreaterThan(1);
    expect(run("node", "example.mjs")).toBe(promised.join(""));
  }
});

test("a program that uses plain numbers for cards, players and ranks compiles", () => {
  const [, bot] = readFileSync("docs/bots.md", "utf8").match(/```js\n(.*?)```/s);
  writeFileSync(join(project, "my-bot.mjs"), bot);
  const program = `
    import { type Bot, type Move, playOut, roleAt, seededRandom, startHand, tryMove, viewOf } from "dalmuti";
    import { bots } from "dalmuti/bots";
    import myBot from "./my-bot.mjs";

    const deal: number[][] = [[1, 5], [2, 6], [3, 7]];
    const [player, card]: number[] = [0, 5];
    const hand = startHand(deal, { taxes: "none" });
    const move: Move = { player, type: "play", cards: [card] };
    const held: number[] = viewOf(hand, player).hand;
    const seated: Bot[] = [myBot, bots.easy, (view) => view.legalMoves[0]];
    console.log(tryMove(hand, move), held.join());
    const finished: number[] = playOut(hand, seated, seededRandom(1));
    console.log(roleAt(finished.indexOf(player), deal.length));`;
  compile("plain", program, "--allowJs", "--outDir", "out");
  expect(run("node", "out/plain.mjs")).toBe("null 1,5\ngreater-dalmuti\n");
});

test("the library's reference is what its types give today", () => {
  const out = join(project, "reference");
  execFileSync("node_modules/.bin/typedoc", ["--out", out]);
  const pages = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((page) => page.endsWith(".md"))
      .sort()
      .map((page) => [page, readFileSync(join(folder, page), "utf8")]);
  expect(pages("docs/reference"), "npm run docs writes it again").toEqual(pages(out));
});

test("every level of bot plays from the package", () => {
  writeFileSync(
    join(project, "levels.mjs"),
    `import { dealCards, playOut, startHand } from "dalmuti";
     import { bots } from "dalmuti/bots";
     const hand = startHand(dealCards(3, Math.random));
     console.log(playOut(hand, [bots.easy, bots.medium, bots.expert], Math.random).toSorted().join());`,
  );
  expect(run("node", "levels.mjs")).toBe("0,1,2\n");
});

test("the package's executable serves the game", async () => {
  const args = ["--port", "0", "--host", "127.0.0.1", "--data", "data"];
  const server = spawn("node", [join(installed, manifest.bin.dalmuti), ...args], {
    cwd: project,
    env: { PATH: process.env.PATH },
  });
  onTestFinished(() => void server.kill("SIGKILL"));
  let printed = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (printed += text));
  const address = /http:\/\/(localhost|127\.0\.0\.1):\d+/;
  await expect.poll(() => printed, { timeout: 60_000 }).toMatch(address);

  const [origin] = printed.match(address);
  expect((await fetch(`${origin}/healthz`)).status).toBe(200);
  const page = await (await fetch(origin)).text();
  const script = await fetch(new URL(page.match(/<script[^>]* src="([^"]+)"/)[1], origin));
  expect(script.headers.get("content-type")).toContain("javascript");
});
