import { expect, test } from "vitest";
import { easy } from "../bots/easy.ts";
import { PUZZLES } from "../bots/puzzles/collection.ts";
import { startHand } from "../rules/play.ts";
import { playOut } from "../rules/playout.ts";
import { seededRandom } from "../rules/random.ts";
import { encodeVariant } from "../rules/variant.ts";
import { bestWin } from "./career/climbs.ts";
import { dailyDeal } from "./daily.ts";
import { joined } from "./joining.ts";
import { NO_PROGRESS } from "./progress.ts";
import { importOutcome, readProgress, writeProgress } from "./progress-file.ts";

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
  grades: [
    {
      hand: "0a1b2c3d-2",
      at: 5,
      mistakes: [
        [0.3, "slipIn"],
        [1, "fromALaterRelease"],
        [0.1, null],
      ],
    },
  ],
});
const variants = [encodeVariant({ name: "Oma’s “big” > small", rules: { taxes: "none" } })];
const saved = { progress: played, ownPuzzles: ["68acc-778"], variants };
const file = writeProgress(saved);

test("a court's best win is worked out from what was played", () => {
  expect([bestWin(played, 0), bestWin(played, 1)]).toEqual([5, null]);
});

test("the first try at a daily deal stands, and moves can't be taken back", () => {
  expect(joined(played, { dailies: { [DAY]: { moves, place: 0, finishedAt: 1 } } }).dailies[DAY].place).toBe(
    3,
  );
  const begun = joined(NO_PROGRESS, daily(moves.slice(0, 9), null));
  expect(joined(begun, daily(moves.slice(0, 4), null))).toEqual(begun);
  expect(joined(begun, daily(moves.slice(0, 12), null)).dailies[DAY].moves).toHaveLength(12);
});

const wrapped = file.replace(/.{72}/g, "$&\r\n");

test.each([
  ["as it was written", file],
  ["as an editor saves it", `\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n")}`],
  ["saved as UTF-16", Buffer.from(`\ufeff${file}`, "utf16le").toString()],
  ["wrapped by a mail", `Hello Oma,\r\n\r\n${wrapped}\r\nSent from my phone`],
  ["quoted in a reply", wrapped.replace(/^/gm, "> ")],
  ["from a messenger", `\u200e[29.12.26, 18:04] Anna: \`\`\`${file.replaceAll(",", ",\u200b")}\`\`\` 👑`],
  ["with a note's own quotes", file.replace(/"([^"]*)"/g, "„$1“")],
])("progress comes back whole %s", (_, text) => {
  expect(readProgress(text)).toEqual(saved);
});

test("an import is said to add something only if it does", () => {
  const ours = readProgress(file);
  const outcome = (more, ownPuzzles = [], variants = []) =>
    importOutcome(ours, { progress: { ...NO_PROGRESS, ...more }, ownPuzzles, variants }, 0);
  expect(outcome(played, ours.ownPuzzles, variants)).toEqual({ added: false, secondTries: 0, overtaken: [] });
  expect(outcome({ days: ["2026-03-02"] }).added).toBe(true);
  expect(outcome({}, ["1-2"]).added).toBe(true);
  expect(outcome({}, [], [encodeVariant({ name: "Ours", rules: {} })]).added).toBe(true);
  expect(outcome(daily(moves, 0))).toEqual({ added: false, secondTries: 1, overtaken: [] });
});

test("an import names the court at which it puts another hand in front", () => {
  const climb = (id, places) => {
    const hand = { number: places.length + 1, seats: [], deal: [[id]], moves: [] };
    return { ...saved, progress: { ...NO_PROGRESS, runs: { [id]: { court: 1, places, hand } } } };
  };
  expect(importOutcome(climb(1, []), climb(2, [3]), 0).overtaken).toEqual([1]);
  expect(importOutcome(climb(2, [3]), climb(1, []), 0).overtaken).toEqual([]);
});

test("a damaged puzzle or variant of one's own doesn't spoil the file", () => {
  const text = writeProgress({
    ...saved,
    ownPuzzles: ["68acc-77x", "68acc-778"],
    variants: ["taxes", ...variants],
  });
  expect(readProgress(text)).toEqual(saved);
});

test.each([
  ["foreign", '{"format":"dalmuti-hand/1"}'],
  ["foreign", ""],
  ["newer", file.replace("progress/1", "progress/2")],
  ["damaged", file.slice(0, -40)],
  ["damaged", file.slice(0, 50)],
  ["damaged", file.replace("68acc-778", "68acc-77x")],
  ["damaged", file.replace("taxes-none", "taxes-non")],
  ["damaged", file.replace("[0.3,", "[-0.3,")],
  ["damaged", file.replace('"place":3', '"place":9')],
  ["damaged", file.replace('"type":"pass"', '"type":"revolution"')],
  ["damaged", file.replace("[1,2,0,3,4,5]", "[1,2,1,3,4,5]")],
])("a file that is %s is refused as such", (fault, text) => {
  expect(readProgress(text)).toBe(fault);
});
