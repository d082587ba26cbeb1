import { expect, test } from "vitest";
import { PRINCIPLES } from "../bots/coach/principles.ts";
import { easy } from "../bots/easy.ts";
import { startHand } from "../rules/play.ts";
import { playOut } from "../rules/playout.ts";
import { seededRandom } from "../rules/random.ts";
import { dailyDeal } from "./daily.ts";
import { countedGrades, GRADES_KEPT, meanGrade, pointsOf, weakestFirst } from "./grades.ts";
import { joined, trimmed } from "./joining.ts";
import { NO_PROGRESS } from "./progress.ts";
import { ungradedIn } from "./ungraded.ts";

const DAY = "2026-03-01";
const all = (...parts) => parts.reduce((ours, more) => trimmed(joined(ours, more), 0), NO_PROGRESS);
const grade = (hand, at, ...mistakes) => ({ hand, at, mistakes });
const many = (count, mistakeAt) =>
  Array.from({ length: count }, (_, i) => grade(`h${i}`, 100 + i, mistakeAt(i)));
const gradesFor = (hands) => ({ grades: hands.map(({ hand, at }) => grade(hand, at)) });

function playedOn(day) {
  const { deal } = dailyDeal(day);
  const moves = [];
  playOut(startHand(deal), Array(6).fill(easy), seededRandom(1), moves);
  return { deal, moves };
}
const { moves } = playedOn(DAY);
const daily = (finishedAt) => ({ dailies: { [DAY]: { moves, place: 2, finishedAt } } });

test("only the first try at a hand counts, however good the second", () => {
  const first = grade("a", 1, [2, null]);
  expect(countedGrades(all({ grades: [grade("a", 2)] }, { grades: [first] }))).toEqual([first]);
});

test("a second try at a daily deal doesn't stand in for a first that has no grade yet", () => {
  const both = all(daily(1), { ...daily(2), grades: [grade(DAY, 2)] });
  expect(countedGrades(both)).toEqual([]);
  expect(ungradedIn(both, [])).toMatchObject([{ hand: DAY, at: 1 }]);
});

test("each finished hand whose moves are kept waits for one grade, and then no more", () => {
  const seats = [1, 2, 0, 3, 4, 5];
  const [earlier, last, begun] = ["2026-03-02", "2026-03-03", "2026-03-04"].map(playedOn);
  const progress = all(daily(undefined), {
    dailies: {
      "2026-03-05": { moves: [], place: 1 },
      "2026-03-04": { moves: begun.moves.slice(0, 9), place: null },
    },
    runs: {
      1: { court: 0, places: [2, 2], hand: { number: 2, seats, ...last } },
      2: {
        court: 1,
        places: [],
        hand: { number: 1, seats, deal: begun.deal, moves: begun.moves.slice(0, 9) },
      },
    },
  });
  const waiting = [
    { ...earlier, own: 5, at: 7 },
    { ...last, own: 2, at: 8 },
    { deal: begun.deal, moves, own: 0, at: 9 },
  ];
  const hands = ungradedIn(progress, waiting);
  expect(hands).toMatchObject([{ hand: DAY, own: dailyDeal(DAY).seat }, waiting[1], waiting[0]]);
  expect(ungradedIn(progress, [])).toMatchObject([{ hand: DAY }, { hand: hands[1].hand, own: 2 }]);
  expect(ungradedIn(all(progress, gradesFor(hands)), waiting)).toEqual([]);
});

test("the oldest grades make room, in any order of joining, and are not made again", () => {
  const full = { grades: many(GRADES_KEPT, () => [0.1, null]) };
  const old = { ...daily(1), grades: [grade(DAY, 1)] };
  const latest = { grades: [grade("h0", 9000)] };
  const kept = all(old, full, latest);
  expect(kept.grades).toEqual([...full.grades.slice(1), ...latest.grades]);
  expect(all(latest, all(full, old))).toEqual(kept);
  expect(ungradedIn(kept, [])).toEqual([]);
});

test("the weakest principle is the one that has cost most lately, and an unknown one counts in the grade alone", () => {
  const [first, second, third] = PRINCIPLES.slice(-3);
  const grades = [
    ...many(25, (i) => (i < 5 ? [5, third] : [0.1, second])),
    grade("z", 999, [3, first], [4, "fromALaterRelease"]),
  ];
  expect(weakestFirst(all({ grades }))).toEqual([first, second, ...PRINCIPLES.slice(0, -3), third]);
  expect(meanGrade(grades.slice(-2))).toBe(3.55);
  expect(weakestFirst(NO_PROGRESS)).toEqual(PRINCIPLES);
});

test.each([1, 100, 101, 2000])("a chart of %i hands has few points, which hold every hand once", (count) => {
  const grades = many(count, (i) => [(1 + (i % 7)) / 10, null]);
  const { points } = pointsOf(grades);
  expect(points.length).toBeLessThanOrEqual(100);
  const total = points.reduce(
    (sum, { places, hands }, i) => sum + places * (hands - (points[i - 1]?.hands ?? 0)),
    0,
  );
  expect(total).toBeCloseTo(meanGrade(grades) * count);
  expect(points.at(-1).trend).toBe(meanGrade(grades.slice(count > 200 ? -count / 10 : -20)));
});
