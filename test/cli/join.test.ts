import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { easy } from "../../src/bots/easy.ts";
import { Line } from "../../src/cli/run/join/line.ts";
import { leaveSeat, playSeat } from "../../src/cli/run/join/seat.ts";
import { applyMove, startHand } from "../../src/rules/play.ts";
import { viewOf } from "../../src/rules/view.ts";
import { Client, playUntil } from "../support/client.ts";
import { dalmuti, EXECUTABLE, freePort, ServerProcess } from "../support/server.ts";
import { folder, linesOf, saved } from "./running.ts";

const server = new ServerProcess();
beforeAll(() => server.start());
afterAll(() => server.remove());

async function hosted(settings = {}) {
  const [ada] = await Client.table(server.url, ["Ada"]);
  onTestFinished(() => ada.close());
  await ada.does({ type: "configure", settings: { pace: "fast", highestRank: 10, ...settings } });
  return { ada, link: `${server.url}/#/table/${ada.code}` };
}

function joins(...args) {
  const child = spawn(process.execPath, [EXECUTABLE, "join", ...args, "--move-time", "60"]);
  onTestFinished(() => child.kill("SIGKILL"));
  const bot = { child, out: "", err: "", status: once(child, "close").then(([status]) => status) };
  child.stdout.on("data", (text) => (bot.out += text));
  child.stderr.on("data", (text) => (bot.err += text));
  return bot;
}

const says = (bot, words) => vi.waitFor(() => expect(bot.out).toContain(words), { timeout: 60_000 });
const seated = ({ room }) => room.people.filter(({ status }) => status !== "left");

test("bots play a hand from their own views through a restart, a broken one is covered, and all leave", async () => {
  const { ada, link } = await hosted({ chores: true, merchantExchange: true });
  const views = join(folder, "views.jsonl");
  const noting = saved(
    "alice.mjs",
    `import { appendFileSync } from "node:fs";
     export default (view) => (appendFileSync(${JSON.stringify(views)}, JSON.stringify(view) + "\\n"), view.legalMoves[0]);`,
  );
  const alice = joins(link, noting);
  const python = joins(link, "python3 examples/bot.py");
  const broken = joins(
    link,
    saved("bot.mjs", "export default () => { throw new Error('no idea'); };"),
    "--name",
    "Oops",
  );
  const others = [joins(link, "easy"), joins(link, "easy")];
  await ada.until((view) => seated(view).length === 6);
  expect(
    seated(ada.view)
      .map(({ name, bot }) => `${name} ${bot}`)
      .toSorted(),
  ).toEqual(["Ada null", "Oops program", "alice program", "bot program", "easy 2 program", "easy program"]);

  const seen = [];
  ada.onView = () => seen.push(ada.view);
  await ada.does({ type: "start", prompt: ada.view.prompt });
  await playUntil([ada], ({ hand }) => hand?.log.length > 10);
  const paced = seen
    .slice(0, -1)
    .flatMap(({ stage, botsMoveAt }, i) =>
      stage === "play" && botsMoveAt ? [seen[i + 1].now - botsMoveAt] : [],
    );
  // No move comes early, but for a timer's rounding.
  expect(Math.min(...paced)).toSatisfy((late) => late > -5 && late < Infinity);
  await server.stop();
  await says(alice, "connection is lost");
  const back = new Promise((resolve) => ada.socket.once("update", resolve));
  await server.start();
  await back;
  await ada.does({ type: "sit-out" });
  await ada.does({ type: "skip" });
  await ada.until(({ stage }) => stage === "over");
  expect(ada.view.room.notices.filter(({ type }) => type === "covered")).toEqual([]);

  const { record } = await ada.socket.emitWithAck("record", 1);
  const hand = startHand(record.deal, record.rules, record.lots);
  const asked = [];
  for (const move of record.moves) {
    const name = record.players[move.player];
    const view = viewOf(hand, move.player);
    if (name === "alice" && view.legalMoves.length > 1) asked.push(view);
    if (name === "alice") expect(move).toEqual(view.legalMoves[0]);
    if (name === "Oops") expect(move).toEqual(easy(view));
    applyMove(hand, move);
  }
  // The restart may have had one view asked twice.
  expect([...new Set(readFileSync(views, "utf8").trim().split("\n"))].flatMap(linesOf)).toEqual(asked);
  await says(alice, "Hand 1: ");
  expect([alice.err, python.err]).toEqual(["", ""]);
  expect(broken.err).toMatch(/no idea\s+at .*bot\.mjs:1.*Fault: .*"legalMoves".*move of easy/s);

  await ada.does({ type: "remove", person: seated(ada.view).find(({ name }) => name === "Oops").id });
  alice.child.kill("SIGINT");
  python.child.kill("SIGTERM");
  await Promise.all([alice.status, python.status]);
  await ada.does({ type: "chat", text: "Goodbye" });
  await ada.until(({ chat }) => chat.at(-1)?.text === "Goodbye");
  expect(seated(ada.view)).toHaveLength(3);
  await ada.does({ type: "delete" });
  const all = [alice, python, broken, ...others];
  expect(await Promise.all(all.map(({ status }) => status))).toEqual([0, 0, 0, 0, 0]);
  expect(broken.out).toContain("removed");
  expect(others[0].out).toContain("deleted");
});

test("what keeps a bot from the table is said in one line, and nobody is seated", async () => {
  const [open, locked] = [await hosted(), await hosted()];
  await locked.ada.does({ type: "lock", locked: true });
  const cases = [
    [[open.ada.code, "easy"], "no invitation"],
    [[`${server.url}/#/table/KW7F4X`, "easy"], "no table KW7F4X"],
    [[`${server.url}/elsewhere/#/table/KW7F4X`, "easy"], "no Dalmuti server"],
    [[`http://127.0.0.1:${await freePort()}/#/table/KW7F4X`, "easy"], "Cannot reach the server"],
    [[locked.link, "python3 examples/bot.py"], "locked"],
    [[open.link, "easy", "--name", "ada"], "called ada already"],
  ];
  for (const [args, cause] of cases) {
    const { status, out, err } = await dalmuti(["join", ...args]);
    expect([status, out, err]).toEqual([
      1,
      "",
      expect.stringMatching(new RegExp(`^error: .*${cause}.*\\n$`)),
    ]);
  }
  expect([open, locked].map(({ ada }) => seated(ada.view).length)).toEqual([1, 1]);
});

test("a command that is slow to turn out misspelt ends the run, and leaves no seat behind", async () => {
  const { ada, link } = await hosted();
  const go = join(folder, "go");
  const bot = joins(link, `until [ -e ${go} ]; do sleep 0.05; done; pyhton bot.py`);
  await ada.until((view) => seated(view).length === 2);
  saved("go", "");
  expect([await bot.status, bot.err]).toEqual([2, expect.stringContaining("neither a level")]);
  await ada.does({ type: "lock", locked: true });
  await ada.until(({ room }) => room.locked);
  expect(seated(ada.view)).toHaveLength(1);
});

test("a bot that is stopped before it has reached the table never sits down", async () => {
  const { ada } = await hosted();
  const tell = vi.fn();
  const line = new Line({ server: new URL(server.url), code: ada.code }, tell);
  const stopping = new AbortController();
  playSeat(line, { name: "alice", mayRename: true, choose: easy, tell, stopped: stopping.signal }).catch(
    () => {},
  );
  stopping.abort();
  await leaveSeat(line);
  line.close();
  expect(tell).not.toHaveBeenCalled();
  expect(ada.view.room.people.map(({ name }) => name)).toEqual(["Ada"]);
});
