import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { folder, run, saved } from "./running.ts";

test.each([
  ["strategy --bots expert", true],
  ["mobility --bots easy --compare skill", true],
  ["mobility --bots easy", false],
])("lab %s says, in each format, whether an expert played without its search: %s", async (study, says) => {
  const printed = async (format) => (await run(`lab ${study} --players 2 --deals 100${format}`)).out;
  const [text, json, csv] = await Promise.all(["", " --json", " --csv"].map(printed));
  expect(text.includes("without the search")).toBe(says);
  expect(JSON.parse(json).expertSearches).toBe(says ? false : undefined);
  expect(/,expertSearches\n.*,false\n/s.test(csv)).toBe(says);
});

test("lab our-table sums up what simulate played, goes on after a bad record, and names it", async () => {
  const whole = join(folder, "whole.jsonl");
  const played = await run(
    `simulate --players 4 --hands 60 --bots easy --seed 1 --ties allowed --json --records`,
    whole,
  );
  const { transitions } = JSON.parse(played.out);
  const spoilt = saved("spoilt.jsonl", `{"format":\n${readFileSync(whole, "utf8")}`);

  const { out, err, status } = await run("lab our-table --bots easy --json", whole, spoilt);
  expect(JSON.parse(out)).toMatchObject({
    ...{ records: 121, repeated: 60, refused: 1, hands: 60, kept: transitions[0][0], luck: 0.25 },
    settings: [{ players: 4, rules: { ties: "allowed" }, transitions }],
    bots: [{ level: "easy" }],
  });
  expect(err).toMatch(/spoilt\.jsonl: Line 1/);
  expect(status).toBe(1);
});

test.each(["mobility", "strategy"])(
  "lab %s finds the same with a level and a module that plays as it does",
  async (study) => {
    const copy = saved(
      "copy.mjs",
      `export { easy as default } from ${JSON.stringify(pathToFileURL("dist/bots/easy.js"))};`,
    );
    const found = async (bot) =>
      JSON.parse(
        (await run(`lab ${study} --players 2 --highest-rank 10 --deals 100 --json --bots`, bot)).out,
      );
    const [level, module] = await Promise.all([found("Easy"), found(copy)]);
    const figures = ({ tables, habits }) => tables?.[0].transitions ?? habits;
    expect(module.options.bots).toBe(copy);
    expect(figures(level).length).toBeGreaterThan(1);
    expect(figures(module)).toEqual(figures(level));
  },
);

test.each([
  ["echo {}", 1, "no legal move"],
  ["hard", 2, "hard is neither a level"],
])("a study stops at the bot %s, and says why", async (bot, status, cause) => {
  expect(await run("lab mobility --bots", bot)).toMatchObject({
    status,
    out: "",
    err: expect.stringContaining(cause),
  });
});
