import { readFileSync } from "node:fs";
import { join } from "node:path";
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
