import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { dealCards, RECORD_FORMAT, seededRandom } from "../../src/index.ts";
import { EXECUTABLE } from "../support/server.ts";
import { folder, linesOf, run, running, saved } from "./running.ts";

const SIMULATE = "simulate --players 3 --bots easy --seed 1 --hands";
const FIRST_MOVE = "export default (view) => view.legalMoves[0];";

/** Runs the command, and presses Ctrl-C once something has been written to the file. */
async function interruptedAt(file, line, ...rest) {
  const command = spawn(process.execPath, [EXECUTABLE, ...line.split(" "), ...rest]);
  onTestFinished(() => void command.kill("SIGKILL"));
  const ending = Promise.all([text(command.stdout), text(command.stderr), once(command, "exit")]);
  await expect.poll(() => statSync(file).size, { timeout: 60_000 }).toBeGreaterThan(0);
  command.kill("SIGINT");
  const [out, err, [, signal]] = await ending;
  expect(signal).toBe("SIGINT");
  return { out, err };
}

test.each([`${SIMULATE} 1`, "tournament easy medium --deals 1"])(
  "%s leaves a file that is there alone",
  async (line) => {
    const file = saved("precious.jsonl", "precious");
    const result = await run(line, "--records", file);
    expect(result).toMatchObject({
      status: 1,
      out: "",
      err: expect.stringMatching(/already exists.*--force/),
    });
    expect(readFileSync(file, "utf8")).toBe("precious");
  },
);

test("a tournament draws its seed, and the one that it prints repeats it", async () => {
  const tournament = "tournament easy medium --deals 3";
  const first = JSON.parse((await run(tournament, "--json")).out);
  expect(JSON.parse((await run(tournament, "--json", "--seed", `${first.seed}`)).out)).toEqual(first);
  expect((await run(tournament)).out.match(/seed (\d+),/)[1]).not.toBe(`${first.seed}`);
});

test("a module is not told the tournament's seed", async () => {
  const bot = saved("nosy.mjs", "export default () => { throw new Error(process.argv.join()); }");
  const { out } = await run("tournament --seed 987654321 --deals 1 --start-time 60 --json", bot);
  const { error } = JSON.parse(out).standings[0].firstFault;
  expect(error).toContain("nosy.mjs");
  expect(error).not.toContain("987654321");
});

test("Ctrl-C while a bot thinks gives the standings of the hands that were played and recorded", async () => {
  const [stuck, records] = [join(folder, "stuck"), join(folder, "so-far.jsonl")];
  const bot = saved(
    "tires.mjs",
    `import { writeFileSync } from "node:fs";
    let moves = 0;
    export default (view) => {
      if (++moves < 300) return view.legalMoves[0];
      writeFileSync(${JSON.stringify(stuck)}, "now");
      for (;;);
    };`,
  );
  const line = "tournament --players 4 --move-time 600 --json easy medium";
  const { out, err } = await interruptedAt(stuck, line, bot, "--records", records);
  const { standings, hands, interrupted } = JSON.parse(out);
  const seated = linesOf(readFileSync(records, "utf8")).map(({ players }) => players);
  expect([hands, interrupted, err]).toEqual([seated.length, true, `Stopped after ${hands} of 600 hands.\n`]);
  const replayed = linesOf((await run("replay --json", records)).out);
  expect(standings).toHaveLength(3);
  for (const { bot, meanPlace, faults } of standings) {
    const places = replayed.flatMap(({ finished }, hand) =>
      finished.flatMap((seat, place) => (seated[hand][seat] === bot ? [place + 1] : [])),
    );
    expect([meanPlace, faults]).toEqual([places.reduce((sum, place) => sum + place) / places.length, 0]);
  }
});

test("Ctrl-C gives the figures so far of a simulation too", async () => {
  const records = join(folder, "endless.jsonl");
  const { out } = await interruptedAt(records, `${SIMULATE} 100000000 --json --records`, records);
  const hands = linesOf(readFileSync(records, "utf8")).length;
  expect(JSON.parse(out)).toMatchObject({ hands, interrupted: true });
});

test.each(["the end", "Ctrl-C"])(
  "in the arena, what a module has started does not outlive %s",
  async (end) => {
    const ids = join(folder, `ids at ${end}`);
    // For Ctrl-C it waits until some deals are done.
    const bot = saved(
      "parent.mjs",
      `import { spawn } from "node:child_process";
    import { appendFileSync } from "node:fs";
    const { pid } = spawn("sleep", ["120"], { stdio: "ignore" });
    let moves = 0;
    export default (view) => {
      if (++moves === ${end === "Ctrl-C" ? 20_000 : 1}) appendFileSync(${JSON.stringify(ids)}, pid + " ");
      return view.legalMoves[0];
    };`,
    );
    const arena = "arena --field easy --players 3 --json --bot";
    if (end === "the end") expect((await run(arena, bot, "--deals", "1")).status).toBe(0);
    else {
      const { deals, interrupted } = JSON.parse(
        (await interruptedAt(ids, arena, bot, "--deals", "1000000")).out,
      );
      expect([deals > 0 && deals < 1_000_000, interrupted]).toEqual([true, true]);
    }
    await expect
      .poll(() => running(readFileSync(ids, "utf8").trim().split(" ")), { timeout: 10_000 })
      .toEqual([]);
  },
);

test.each(["arena --field easy --bot", "simulate --players 2 --hands 1 --seed 1 --bots"])(
  "a missing script is a wrong call in %s too",
  async (command) => {
    const result = await run(command, "python3 nope.py");
    expect(result).toMatchObject({ status: 2, out: "", err: expect.stringContaining("can be run") });
  },
);

test.each(["python3 nope.py", 'python3 "bots/no such.py"', "python3 -m nope", "node nope.mjs", "sh nope.sh"])(
  "%s stops a tournament, and leaves no records in the way of the next",
  async (bot) => {
    const records = join(folder, "never.jsonl");
    const result = await run("tournament easy --start-time 60 --records", records, bot);
    expect(result).toMatchObject({ status: 2, out: "", err: expect.stringContaining("can be run") });
    expect(existsSync(records)).toBe(false);
  },
);

test("a bot that is there but misses a file of its own is at fault, and the tournament goes on", async () => {
  saved("needy.py", "open('weights.bin')");
  const { status, out } = await run(
    "tournament --deals 3 --start-time 60 easy",
    `cd ${folder} && python3 needy.py`,
  );
  expect([status, out]).toEqual([0, expect.stringContaining("forfeited")]);
});

test("no name brings an escape sequence to the terminal", async () => {
  const name = "\u001b]0;x\u0007\u009b31m\u202e";
  const [bot, failing] = [saved(`${name}.mjs`, FIRST_MOVE), `exit 3 # ${name}`];
  const record = {
    format: RECORD_FORMAT,
    players: [name, "B"],
    deal: dealCards(2, seededRandom(1)),
    moves: [],
  };
  const records = saved(
    `${name}.jsonl`,
    [record, { ...record, rules: { [name]: 1 } }].map((one) => JSON.stringify(one)).join("\n"),
  );
  const calls = [
    ["tournament --deals 3 --start-time 60", bot, failing],
    ["tournament --deals 1 --json", failing],
    ["arena --deals 1 --field easy --bot", bot],
    ["arena --deals 1 --field easy --bot", failing],
    ["replay", records],
    ["replay --json", records],
    ["simulate --players 4 --hands 1 --seed 1 --bots", name],
  ];
  for (const call of calls) {
    const { out, err } = await run(...call);
    expect(out + err, call[0]).toContain("]0;x");
    expect(out + err, call[0]).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
  }
});
