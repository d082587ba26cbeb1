import { spawn } from "node:child_process";
import { once } from "node:events";
import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { applyMove, copyHand, legalMoves, ranksAfter, replay } from "../../src/index.ts";
import { EXECUTABLE } from "../support/server.ts";
import { folder, linesOf, run, saved } from "./running.ts";

test("replay answers every conformance case, going on after refusals", async () => {
  const cases = linesOf(readFileSync("test/fixtures/conformance.jsonl", "utf8"));
  const file = saved("cases.jsonl", cases.map(({ record }) => JSON.stringify(record)).join("\n"));
  const { status, out } = await run("replay --json", file);
  expect(status).toBe(1);
  expect(linesOf(out)).toMatchObject(cases.map((one) => one.expect));
});

test("simulate repeats itself, and its records replay to its transitions, also as an editor saves them", async () => {
  const records = join(folder, "hands.json");
  const simulate = "simulate --players 3 --hands 20 --bots easy,medium,expert --seed 7 --json";
  const { out } = await run(simulate, "--records", records);
  expect((await run(simulate)).out).toBe(out);
  const replayed = linesOf((await run("replay --json", records)).out);
  const transitions = [0, 1, 2].map((rank) =>
    [0, 1, 2].map((place) => replayed.filter(({ finished }) => finished[place] === rank).length),
  );
  expect(JSON.parse(out)).toMatchObject({ hands: 20, transitions });

  const [first] = linesOf(readFileSync(records, "utf8"));
  const edited = saved(
    "hand.json",
    `\ufeff\r\n${JSON.stringify(first, null, "\t").replaceAll("\n", "\r\n")}\r\n\r\n`,
  );
  expect(JSON.parse((await run("replay --json", edited)).out)).toEqual(replayed[0]);
  expect((await run("replay", edited)).out).toContain(first.players[0]);
});

test("every command that deals takes every rule, and says which can change nothing", async () => {
  const flags =
    "--passing binding --ties allowed --first-lead lot --tax-cards 3 --merchant-exchange --thrones-fall";
  const rules = {
    passing: "binding",
    ties: "allowed",
    firstLead: "lot",
    taxCards: 3,
    merchantExchange: true,
    thronesFall: true,
  };
  const [simulated, contested] = ["mixed.jsonl", "contest.jsonl"].map((name) => join(folder, name));
  const [simulate, tournament, puzzles, arena] = await Promise.all([
    run(`simulate --players 7 --hands 30 --bots medium --seed 1 ${flags} --records`, simulated),
    run(`tournament examples/bot.mjs easy --deals 3 --json ${flags} --records`, contested),
    run(`puzzles --count 2 --json ${flags}`),
    run(`arena --bot easy --field easy --players 5 --deals 4 ${flags}`),
  ]);
  const [hands, contest] = [simulated, contested].map((file) => linesOf(readFileSync(file, "utf8")));
  for (const record of [...hands, ...contest, ...linesOf(puzzles.out).map(({ record }) => record)])
    expect(replay(record)).toMatchObject({ ok: true, hand: { rules } });
  const ranked = hands.map((record) =>
    ranksAfter(replay(record).hand).map((player) => record.players[player]),
  );
  expect(hands.slice(1).map(({ players }) => players)).toEqual(ranked.slice(0, -1));
  expect(JSON.parse(tournament.out).standings).toMatchObject([{ faults: 0 }, { faults: 0 }]);
  expect(simulate.err).not.toContain("changes nothing");
  expect(arena.err).toMatch(
    /--merchant-exchange changes nothing here. An exchange takes two.*\n--thrones-fall/,
  );
});

test("the arena gives equals par, and an outsider's bot from the docs its due", async () => {
  const even = JSON.parse((await run("arena --bot easy --field easy --players 4 --deals 120 --json")).out);
  expect(even).toMatchObject({ meanPlace: 2.5, margin95: 0 });
  const example = saved("example.mjs", readFileSync("docs/bots.md", "utf8").match(/```js\n(.*?)```/s)[1]);
  const { meanPlace, margin95 } = JSON.parse(
    (await run("arena --field easy --deals 300 --json --bot", example)).out,
  );
  expect(meanPlace + margin95).toBeLessThan(3.5);
});

test.each([
  ["an illegal move", "({ me }) => ({ player: me, type: 'pass' })", "illegal move"],
  ["a throw", "() => { throw new Error('No idea') }", "No idea"],
  ["a promise", "async (view) => view.legalMoves[0]", "synchronous"],
  ["a loop", "() => { for (;;); }", "no answer within 1 s"],
])("the arena reports %s with the position", async (name, source, cause) => {
  const { status, out, err } = await run(
    "arena --field easy --json --move-time 1 --bot",
    saved(`${name}.mjs`, `export default ${source}`),
  );
  expect([status, out]).toEqual([1, ""]);
  expect(err).toContain(cause);
  expect(JSON.parse(err.split("\n")[1]).hand.length).toBeGreaterThan(0);
});

test("a bot that throws shows its author the bot's own stack, and none of ours", async () => {
  const bot = saved(
    "thrower.mjs",
    "function plan(view) {\n  return view.nothing.here;\n}\nexport default (view) => plan(view);",
  );
  const frames = (await run("arena --field easy --bot", bot)).err.match(/^ +at .*/gm);
  expect(frames).toEqual([
    expect.stringMatching(/at plan .*thrower\.mjs:2:/),
    expect.stringContaining("thrower.mjs:4:"),
  ]);
});

test.each([
  ["loops as it loads", "for (;;);", "did not load within"],
  ["exits", "export default () => process.exit(0)", "exited with status 0"],
  ["has a syntax error", "export default (", "node --check"],
])("a module that %s stops the arena with the cause", async (name, source, cause) => {
  const result = await run(
    "arena --field easy --deals 1 --move-time 0.5 --start-time 1 --bot",
    saved(`${name}.mjs`, source),
  );
  expect(result).toMatchObject({ status: 1, out: "", err: expect.stringContaining(cause) });
});

test("a file that is replaced is named, keeps its mode and links, and stays whole if the run is cut short", async () => {
  const own = join(folder, "replaced");
  mkdirSync(own);
  const file = saved("replaced/old.jsonl", "precious", 0o600);
  const link = join(own, "link.jsonl");
  symlinkSync(file, link);
  const simulate = "simulate --players 3 --bots easy --seed 1 --json --hands";

  const endless = spawn(process.execPath, [
    EXECUTABLE,
    ...simulate.split(" "),
    "100000000",
    "--force",
    "--records",
    link,
  ]);
  await expect.poll(() => readdirSync(own), { timeout: 60_000 }).toHaveLength(3);
  endless.kill("SIGINT");
  await once(endless, "exit");
  expect((await run("tournament easy no-such-bot --force --records", link)).status).toBe(2);
  expect([readFileSync(file, "utf8"), readdirSync(own)]).toEqual(["precious", ["link.jsonl", "old.jsonl"]]);

  expect(await run(simulate, "2", "--force", "--records", link)).toMatchObject({
    status: 0,
    err: `Replaced ${link}.\n`,
  });
  expect(linesOf(readFileSync(file, "utf8"))).toHaveLength(2);
  expect([lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o600]);
  expect((await run(simulate, "2", "--records", join(own, "new.jsonl"))).err).toBe("");
});

test("puzzles repeat from their seed, and plain search through the rules finds the one winning move", async () => {
  const { out } = await run("puzzles --count 12 --seed 3 --json");
  expect(out.startsWith((await run("puzzles --count 2 --seed 3 --json")).out)).toBe(true);
  const found = linesOf(out);
  expect(new Set(found.map(({ record }) => JSON.stringify(record))).size).toBe(12);
  for (const { record, solution } of found) {
    const { hand } = replay(record);
    expect([hand.turn, hand.cardCounts.filter(Boolean).length]).toEqual([solution.player, 2]);
    const known = new Map();
    const wins = (before, move) => {
      const after = copyHand(before);
      applyMove(after, move);
      if (after.phase === "over") return true;
      const key = JSON.stringify([after.counts, after.turn, after.toBeat]);
      if (!known.has(key))
        known.set(
          key,
          legalMoves(after, after.turn).some((reply) => wins(after, reply)),
        );
      return known.get(key) === (after.turn === move.player);
    };
    expect(legalMoves(hand, hand.turn).filter((move) => wins(hand, move))).toEqual([solution]);
  }
  expect((await run("puzzles --count 1")).out).toMatch(/^Puzzle 1, grade \d\n +You hold +[\d J]+\n/);
});

test("lab seating prints both seatings", async () => {
  expect(JSON.parse((await run("lab seating --players 6 --json")).out)).toMatchObject({
    standard: { mean: 4, max: 5 },
    "fewest-moves": { mean: 3.1, max: 4 },
  });
});

test.each([
  ["simulte", 2, "unknown command 'simulte'"],
  ["serve --port 70000", 2, "0 to 65535"],
  ["serve --public-url cards.example", 2, "http://"],
  ["simulate --players 13 --hands 1 --bots easy --seed 1", 2, "2 to 12"],
  ["simulate --players 2 --hands 1 --bots easy,hard --seed 1", 2, "hard is neither a level"],
  ["lab seating --players 10", 2, "2 to 9"],
  ["replay missing.json", 1, "no such file"],
  ["tournament easy --move-time 0", 2, "seconds above 0"],
  ["arena --bot hard --field easy", 2, "neither a level"],
])("dalmuti %s is refused with the cause and no stack", async (line, status, cause) => {
  const result = await run(line);
  expect(result).toMatchObject({ status, out: "", err: expect.stringContaining(cause) });
  expect(result.err).not.toMatch(/^\s+at /m);
});
