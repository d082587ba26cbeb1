import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Evening } from "../../test/support/evening.ts";
import { expert } from "../bots/expert.ts";
import { bestWin, climbAfter, runUnderWay } from "./career/climbs.ts";
import { CAREER, COURTS } from "./career/courts.ts";
import { decodeChallenge, encodeChallenge } from "./challenge.ts";
import { dailyDeal } from "./daily.ts";
import { earlierRecord } from "./earlier.ts";
import { joined } from "./joining.ts";
import { NO_PROGRESS } from "./progress.ts";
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

// 0.1.0 wrote this file, and its expert made the moves at the court.
const experts = readFileSync("test/fixtures/experts-progress-1.json", "utf8");

test("the record that 0.1.0 showed can still be seen, and later play does not change it", () => {
  const progress = joined(readProgress(file).progress, readProgress(experts).progress);
  const record = earlierRecord(progress);
  expect(record).toMatchObject({ days: 2, reigns: 1, fastestClimb: 3 });
  expect(record.meanPlaces.map(([level, mean]) => `${level} ${mean.toFixed(1)}`)).toEqual([
    "easy 3.3",
    "medium 4.0",
    "expert 2.2",
  ]);
  const at = Date.parse("2027-06-01");
  const later = {
    dailies: { "2027-06-01": { moves: [], place: 0, finishedAt: at } },
    runs: { [at]: { court: 0, places: [0, 0], hand: null } },
  };
  expect(earlierRecord(joined(progress, later))).toEqual(record);
  expect(earlierRecord(joined(NO_PROGRESS, later))).toBeNull();
});

/** The hand's record, once today's experts have played it to its end at a table. */
function playedOn({ deal, moves }, own) {
  const evening = Object.assign(new Evening(), { bot: expert });
  const players = [..."ABCDEF"];
  const setUp = {
    players,
    faces: [...players.keys()],
    levels: players.map(() => "expert"),
    deal,
    moves,
    own,
  };
  evening.connects("page");
  expect(evening.input({ type: "set-up", key: "page", setUp }).ok).toBe(true);
  expect(evening.sees().stage).toBe("play");
  const { record } = evening.playUntil("over").table.hand;
  expect(record.moves.slice(0, moves.length)).toEqual(moves);
  return record;
}

test("what was earned against the expert of 0.1.0 stands, and what was begun can be finished", () => {
  const { progress } = readProgress(experts);
  expect(progress).toEqual({ ...JSON.parse(experts).progress, grades: [] });
  expect([progress.dailies["2026-12-28"].place, bestWin(progress, 4)]).toEqual([1, 4]);

  const { deal, seat } = dailyDeal("2026-12-29");
  playedOn({ deal, moves: progress.dailies["2026-12-29"].moves }, seat);
  const run = runUnderWay(progress, 4);
  const { seats } = run.hand;
  const { places } = climbAfter(run, { ...playedOn(run.hand, seats.indexOf(0)), seats }, 0);
  expect(places).toEqual([2, expect.any(Number)]);
});
