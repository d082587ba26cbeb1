import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CAREER, COURTS } from "./career/courts.ts";
import { decodeChallenge, encodeChallenge } from "./challenge.ts";
import { readProgress } from "./progress-file.ts";

const { links, file } = JSON.parse(readFileSync("test/fixtures/browser-2.json", "utf8"));

// What 0.1.0 wrote for one deal at each of its levels.
test.each([
  ["easy", "182jn4e9za7b6gvuj23yhmmgzszx596gbpazicleb8gz6xjmu"],
  ["medium", "182jn4e9za7b6gvuj23yhmmgzszx596gbpazicleb8h6axi92"],
  ["expert", "182jn4e9za7b6gvuj23yhmmgzszx596gbpazicleb8hdexgva"],
])("a link of 0.1.0 to a deal against %s bots still is one", (level, code) => {
  const challenge = decodeChallenge(code);
  expect(challenge.level).toBe(level);
  expect(encodeChallenge(challenge)).toBe(code);
});

test("a link can hold the gentle level", () => {
  const challenge = { ...decodeChallenge(links.deal.split("/").at(-1)), level: "gentle" };
  expect(decodeChallenge(encodeChallenge(challenge))).toEqual(challenge);
});

test("the courts of 0.1.0 keep their numbers, bots and goal, though they no longer come first", () => {
  const initials = ({ bots, reign }) => `${bots.map((level) => level.slice(0, 2))} ${reign}`;
  expect(COURTS.slice(0, 5).map(initials)).toEqual([
    "ea,ea,ea,ea,ea 2",
    "me,me,ea,ea,ea 2",
    "me,me,me,me,me 2",
    "ex,ex,me,me,me 2",
    "ex,ex,ex,ex,ex 2",
  ]);
  const [{ court }] = Object.values(readProgress(file).progress.runs);
  expect([court, CAREER.indexOf(court)]).toEqual([0, 1]);
});
