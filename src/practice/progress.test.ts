import { expect, test } from "vitest";
import { easy } from "../bots/easy.ts";
import { PUZZLES } from "../bots/puzzles/collection.ts";
import { startHand } from "../rules/play.ts";
import { playOut } from "../rules/playout.ts";
import { seededRandom } from "../rules/random.ts";
import { dailyDeal } from "./daily.ts";
import { bestWin, fastestClimb, isOpen, nextPuzzle, placesByLevel, reigns } from "./figures.ts";
import { joined, NO_PROGRESS, trimmed } from "./progress.ts";
import { readProgress, writeProgress } from "./progress-file.ts";

const DAY = "2026-03-01";
const { deal } = dailyDeal(DAY);
const moves = [];
playOut(startHand(deal), Array(6).fill(easy), seededRandom(1), moves);
const daily = (moves, place) => ({ dailies: { [DAY]: { moves, place } } });
const hand = { number: 2, seats: [1, 2, 0, 3, 4, 5], deal, moves: moves.slice(0, 9) };
const played = joined(NO_PROGRESS, {
  ...daily(moves, 3),
  days: [DAY],
  puzzles: [{ id: PUZZLES[0].id, missed: true, solved: true }],
  runs: { 11: { court: 0, places: [3, 0, 2, 0, 0], hand: null }, 12: { court: 1, places: [2], hand } },
  solo: { "0a1b2c3d": { seen: 2, results: [["expert", 5]] } },
});
const file = writeProgress({ progress: played, ownPuzzles: ["68acc-778"] });

test("the record is worked out from what was played", () => {
  expect([reigns(played), fastestClimb(played), bestWin(played, 0), bestWin(played, 1)]).toEqual([
    2,
    2,
    5,
    null,
  ]);
  expect([0, 1, 2].map((court) => isOpen(played, court))).toEqual([true, true, false]);
  expect(placesByLevel(played)).toEqual({
    easy: [3, 0, 1, 1, 0, 0],
    medium: [0, 0, 0, 1, 0, 0],
    expert: [0, 0, 0, 0, 0, 1],
  });
});

test("the first try at a daily deal stands, and moves can't be taken back", () => {
  expect(joined(played, daily(moves.slice(1), 0)).dailies[DAY].place).toBe(3);
  const begun = joined(NO_PROGRESS, daily(moves.slice(0, 9), null));
  expect(joined(begun, daily(moves.slice(0, 4), null))).toEqual(begun);
  expect(joined(begun, daily(moves.slice(0, 12), null)).dailies[DAY].moves).toHaveLength(12);
});

test("joining counts nothing twice and loses nothing of either side", () => {
  expect(joined(played, played)).toEqual(played);
  const other = joined(NO_PROGRESS, {
    days: ["2026-02-01"],
    runs: { 10: { court: 0, places: [0, 0], hand: null } },
  });
  for (const both of [joined(played, other), joined(other, played)])
    expect([both.days.length, reigns(both), bestWin(both, 0), both.runs[12]]).toEqual([
      2,
      3,
      2,
      played.runs[12],
    ]);
});

test("old daily deals keep their result and drop their moves", () => {
  const days = Array.from({ length: 20 }, (_, day) => [`2026-04-${30 - day}`, { moves, place: 1 }]);
  const { dailies } = trimmed({ ...NO_PROGRESS, dailies: Object.fromEntries(days) });
  expect(dailies["2026-04-11"]).toEqual({ moves: [], place: 1 });
  expect(dailies["2026-04-30"].moves).toEqual(moves);
});

test("puzzles get harder with success and easier with misses, and none comes twice", () => {
  const grades = (...misses) => {
    let progress = NO_PROGRESS;
    for (const missed of misses)
      progress = joined(progress, { puzzles: [{ id: nextPuzzle(progress), missed, solved: true }] });
    expect(progress.puzzles).toHaveLength(misses.length);
    return PUZZLES.find(({ id }) => id === nextPuzzle(progress)).grade;
  };
  const run = (length, missed) => Array(length).fill(missed);
  expect([grades(), grades(...run(35, false)), grades(...run(35, false), ...run(35, true))]).toEqual([
    1, 5, 1,
  ]);
});

test("a file comes back whole, also as an editor saves it", () => {
  const resaved = `\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n")}`;
  for (const text of [file, resaved])
    expect(readProgress(text)).toEqual({ progress: played, ownPuzzles: ["68acc-778"] });
});

test.each([
  ["foreign", '{"format":"dalmuti-hand/1"}'],
  ["foreign", ""],
  ["newer", file.replace("progress/1", "progress/2")],
  ["damaged", file.slice(0, -40)],
  ["damaged", file.replace("68acc-778", "68acc-77x")],
  ["damaged", file.replace('"place":3', '"place":9')],
  ["damaged", file.replace('"type":"pass"', '"type":"revolution"')],
  ["damaged", file.replace("[1,2,0,3,4,5]", "[1,2,1,3,4,5]")],
])("a file that is %s is refused as such", (fault, text) => {
  expect(readProgress(text)).toBe(fault);
});
