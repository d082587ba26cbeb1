import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { EXECUTABLE } from "../support/server.ts";
import { folder, linesOf, run, running, saved } from "./running.ts";

const EXAMPLES = ["python3 examples/bot.py", "node examples/bot.mjs", "examples/bot.mjs"];

test("the examples play without a fault and beat easy, and the records replay to the standings", async () => {
  const records = join(folder, "tournament.jsonl");
  const { status, out, err } = await run(
    "tournament --seed 1 --players 5 --deals 25 --move-time 30 --json easy",
    ...EXAMPLES,
    "--records",
    records,
  );
  expect([status, err]).toEqual([0, ""]);
  const { standings } = JSON.parse(out);
  expect(standings.map(({ bot }) => bot)).toEqual([...Array(3).fill(expect.toBeOneOf(EXAMPLES)), "easy"]);

  const seated = linesOf(readFileSync(records, "utf8")).map(({ players }) => players);
  const hands = linesOf((await run("replay --json", records)).out);
  for (const { bot, meanPlace, faults } of standings) {
    const places = hands.flatMap(({ finished }, hand) =>
      finished.flatMap((seat, place) => (seated[hand][seat] === bot ? [place + 1] : [])),
    );
    expect([places.length, faults]).toEqual([5 * 25, 0]);
    expect(meanPlace).toBeCloseTo(places.reduce((sum, place) => sum + place) / places.length);
  }
});

test("the arena gives a bot the same figures in Python, as a command and as a module", async () => {
  const figures = [];
  for (const bot of EXAMPLES) {
    const { meanPlace, margin95 } = JSON.parse(
      (await run("arena --field easy --players 4 --deals 55 --json --bot", bot)).out,
    );
    figures.push([meanPlace, margin95]);
  }
  expect(figures[0][0]).toBeLessThan(2.5);
  expect(figures).toEqual(Array(3).fill(figures[0]));
});

test("simulate plays the same hands with a bot in any form, and stops at a fault", async () => {
  const simulate = (...bots) => run("simulate --players 3 --hands 20 --seed 1 --json --bots", ...bots);
  const withComma = saved("a,b.mjs", readFileSync("examples/bot.mjs"));
  const runs = [[withComma], EXAMPLES, [`${EXAMPLES[0]} '1,2',${EXAMPLES.slice(1)}`]];
  const [first, ...others] = await Promise.all(
    runs.map(async (bots) => JSON.parse((await simulate(...bots)).out)),
  );
  expect(first.hands).toBe(20);
  expect(others.map(({ meanPlaces }) => meanPlaces)).toEqual([first.meanPlaces, first.meanPlaces]);
  expect(await simulate("echo {}")).toMatchObject({
    status: 1,
    out: "",
    err: expect.stringContaining("no legal move"),
  });
});

test("bots that babble, crash, flood or answer wrongly forfeit, their authors learn why, and the rest play on", async () => {
  const troubles = {
    "node examples/bot.mjs | python3 -c \"import sys; [print(line + 'hello', flush=True) for line in sys.stdin]\"":
      /nobody asked for|answered hello/,
    "echo 'no idea' >&2; exit 3": /exited with status 3/,
    "yes | tr -d '\\n'": /flooded its output/,
    'while read view; do echo \'{"cards":[{"toString":1}]}\'; done': /answered {"cards".*no legal move/,
    [saved("throws.mjs", "export default function plan() { console.log('hm'); throw new Error('stuck'); }")]:
      /exited/,
  };
  const bots = Object.keys(troubles);
  const { status, out, err } = await run(
    "tournament --seed 1 --deals 6 --move-time 30 --json medium",
    ...bots,
  );
  expect(status).toBe(0);
  const [best, ...rest] = JSON.parse(out).standings;
  expect(best).toMatchObject({ bot: "medium", faults: 0, forfeited: false });
  const of = (bot) => rest.find((standing) => standing.bot === bot);
  for (const bot of bots) {
    const { firstFault, ...standing } = of(bot);
    expect(standing).toMatchObject({ faults: 3, forfeited: true });
    expect(firstFault.what).toMatch(troubles[bot]);
    expect(err).toContain(
      `${bot} ${firstFault.what} in this position:\n${JSON.stringify(firstFault.view)}\n${firstFault.error}`,
    );
  }
  expect(of(bots[1]).firstFault.error).toBe("no idea");
  expect(of(bots[3]).firstFault.advice).toContain("legalMoves");
  expect(of(bots[4]).firstFault.error).toMatch(/^hm\nError: stuck\n +at plan .*throws\.mjs:1:\d+\)$/);
  expect(err.match(/^Fault: /gm)).toHaveLength(bots.length);
});

test.each([
  ["prints its thoughts", "print('my cards')", /answered my cards, which is not JSON.*to standard error/s],
  [
    "prints after its answer",
    "print(json.dumps(move) + '\\ndone', end='')",
    /wrote done, a line that nobody asked for/,
  ],
  ["prints a dictionary", "print(move)", /which is not JSON.*json\.dumps\(move\)/s],
  ["leaves out a field", "print(json.dumps({'type': move['type']}))", /no legal move.*such as {"player":/s],
  ["does not end its line", "print('{}', end='')", /no answer.*It wrote {} and did not end the line/s],
])("a beginner's bot that %s is told so, and shown no other error", async (name, answer, told) => {
  const source = `import json\nwhile True:\n  move = json.loads(input())["legalMoves"][0]\n  ${answer}`;
  const bot = `python3 "${saved(`${name}.py`, source)}"`;
  const { err } = await run("arena --field easy --move-time 2 --start-time 1 --bot", bot);
  expect(err).toMatch(told);
  expect(err).not.toContain("EOFError");
});

test("a bot that hangs is not waited for", async () => {
  const { out, err } = await run(
    "tournament --seed 1 --deals 3 --move-time 0.25 --start-time 0.25 easy",
    "sleep 600",
  );
  expect(err).toContain("sleep 600 gave no answer within 0.5 s");
  expect(out).toMatch(/2nd +sleep 600 .* 3 +forfeited\n/);
});

test("a slow start, CRLF, blank lines and chatter on standard error are no fault, and one slip is only one", async () => {
  const slipped = join(folder, "slipped");
  const bot = saved(
    "a bot",
    `#!/usr/bin/env python3
import json, os, sys, time
time.sleep(1.1)
for line in sys.stdin:
    if not os.path.exists("${slipped}"):
        open("${slipped}", "w")
        sys.exit(1)
    print("thinking" * 1000, file=sys.stderr)
    move = json.loads(line)["legalMoves"][0]
    move.get("cards", []).reverse()
    print("\\n " + json.dumps(move), end="\\r\\n", flush=True)`,
    0o755,
  );
  const { out } = await run("tournament --seed 1 --deals 2 --start-time 30 easy", bot);
  expect(out).toMatch(/1st +easy +\d\.\d\d ±\d\.\d\d +0\n +2nd +.*a bot +\d\.\d\d ±\d\.\d\d +1\n/);
});

test("the arena stops at a command's first fault, and passes its standard error on", async () => {
  const result = await run("arena --field easy --bot", "read view; echo oops >&2; echo 7; sleep 600");
  expect(result).toMatchObject({
    status: 1,
    out: "",
    err: expect.stringMatching(/^oops\nerror: .* answered 7, /),
  });
});

test.each(["the end", "SIGINT", "SIGKILL"])("neither a bot nor its own child outlives %s", async (end) => {
  const file = join(folder, end);
  const plays = end === "the end" ? "node examples/bot.mjs;" : "";
  const bot = `trap '' INT TERM HUP; sleep 600 & echo $$ $! > '${file}.new'; mv '${file}.new' '${file}'; ${plays} wait`;
  const command = spawn(process.execPath, [
    EXECUTABLE,
    "tournament",
    "easy",
    bot,
    "--deals=1",
    "--move-time=600",
  ]);
  onTestFinished(() => void command.kill());
  const exit = once(command, "exit");
  await expect.poll(() => existsSync(file), { timeout: 60_000 }).toBe(true);
  const ids = readFileSync(file, "utf8").trim().split(" ");
  if (!plays) {
    expect(running(ids)).toHaveLength(2);
    command.kill(end);
  }
  expect(await exit).toEqual(plays ? [0, null] : [null, end]);
  await expect.poll(() => running(ids), { timeout: 10_000 }).toEqual([]);
});

test("a Python file named without its interpreter is refused before any deal, with what to type", async () => {
  const { status, out, err } = await run("tournament examples/bot.py easy --deals 2");
  expect([status, out]).toEqual([1, ""]);
  expect(err).toContain('"python3 examples/bot.py"');
});
