import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { dalmuti } from "../support/server.ts";

const folder = mkdtempSync(join(tmpdir(), "dalmuti-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const run = (line, ...rest) => dalmuti([...line.split(" "), ...rest]);
const linesOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("replay answers every conformance case, going on after refusals", async () => {
  const cases = linesOf(readFileSync("test/fixtures/conformance.jsonl", "utf8"));
  const file = saved("cases.jsonl", cases.map(({ record }) => JSON.stringify(record)).join("\n"));
  const { status, out } = await run("replay --json", file);
  expect(status).toBe(1);
  expect(linesOf(out)).toMatchObject(cases.map((one) => one.expect));
});

test("simulate repeats itself, and its records replay to its transitions, also as an editor saves them", async () => {
  const records = join(folder, "hands.jsonl");
  const simulate = "simulate --players 3 --hands 40 --bots easy,medium,expert --seed 7 --json";
  const { out } = await run(simulate, "--records", records);
  expect((await run(simulate)).out).toBe(out);
  const replayed = linesOf((await run("replay --json", records)).out);
  const transitions = [0, 1, 2].map((rank) =>
    [0, 1, 2].map((place) => replayed.filter(({ finished }) => finished[place] === rank).length),
  );
  expect(JSON.parse(out)).toMatchObject({ hands: 40, transitions });

  const [first] = linesOf(readFileSync(records, "utf8"));
  const edited = saved(
    "hand.json",
    `\ufeff\r\n${JSON.stringify(first, null, "\t").replaceAll("\n", "\r\n")}\r\n\r\n`,
  );
  expect(JSON.parse((await run("replay --json", edited)).out)).toEqual(replayed[0]);
  expect((await run("replay", edited)).out).toContain(first.players[0]);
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
])("the arena reports %s with the position", async (name, source, cause) => {
  const { status, out, err } = await run(
    "arena --field easy --json --bot",
    saved(`${name}.mjs`, `export default ${source}`),
  );
  expect([status, out]).toEqual([1, ""]);
  expect(err).toContain(cause);
  expect(JSON.parse(err.split("\n")[1]).hand.length).toBeGreaterThan(0);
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
  ["lab seating --players 10", 2, "2 to 9"],
  ["replay missing.json", 1, "no such file"],
  ["arena --bot hard --field easy", 1, "neither a level"],
])("dalmuti %s is refused with the cause and no stack", async (line, status, cause) => {
  const result = await run(line);
  expect(result).toMatchObject({ status, out: "", err: expect.stringContaining(cause) });
  expect(result.err).not.toMatch(/^\s+at /m);
});
