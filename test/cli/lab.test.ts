import { expect, test } from "vitest";
import { run } from "./running.ts";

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
