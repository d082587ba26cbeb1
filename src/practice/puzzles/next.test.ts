import { expect, test } from "vitest";
import { PRINCIPLES } from "../../bots/coach/principles.ts";
import { PUZZLES } from "../../bots/puzzles/collection.ts";
import { seededRandom } from "../../rules/random.ts";
import { joined } from "../joining.ts";
import { NO_PROGRESS } from "../progress.ts";
import { KINDS, shipped } from "./kinds.ts";
import { nextPuzzle } from "./next.ts";
import { puzzleTried } from "./tries.ts";

const SLIP = { missed: true, solved: false };
const SOLVE = { missed: false, solved: true };
const kindOf = (id) => KINDS.find((kind) => shipped(kind).includes(id));

/** Someone at their puzzles, in March. */
function learner({ own = [], ...more } = {}) {
  const random = seededRandom(1);
  return {
    progress: { ...NO_PROGRESS, ...more },
    own,
    today: "2026-03-01",
    on(day) {
      this.today = `2026-03-${String(day).padStart(2, "0")}`;
      return this;
    },
    next(options) {
      return nextPuzzle(this, random, options);
    },
    tries(id, ...results) {
      for (const result of results)
        this.progress = joined(this.progress, puzzleTried(this.progress, { id, ...result }, this.today));
      return id;
    },
    series(length, result, kind) {
      const ids = [];
      while (ids.length < length) ids.push(this.tries(this.next({ kind, last: ids.at(-1) }), result));
      return ids;
    },
  };
}

test("the principle that costs most comes first and most often, and every kind has its turn", () => {
  const grades = [{ hand: "a", at: 1, mistakes: [[0.5, "saveJester"]] }];
  const ids = learner({ grades }).series(24, SOLVE);
  const count = (kind) => ids.filter((id) => kindOf(id) === kind).length;
  expect(kindOf(ids[0])).toBe("saveJester");
  expect(KINDS.filter((kind) => count(kind) >= count("saveJester"))).toEqual(["saveJester"]);
  expect(KINDS.filter((kind) => count(kind) === 0)).toEqual([]);
  expect(new Set(ids).size).toBe(ids.length);
});

test("missed puzzles make their principle the weakest", () => {
  const ada = learner();
  for (const id of shipped(PRINCIPLES.at(-1)).slice(0, 4)) ada.tries(id, SLIP);
  expect(kindOf(ada.on(2).next())).toBe(PRINCIPLES.at(-1));
});

test.each(["runHome", "endings"])(
  "a missed one of %s comes back after three days, until it is solved afresh",
  (kind) => {
    const ada = learner();
    const id = ada.tries(shipped(kind)[3], SLIP, SOLVE);
    const isBackOn = (...days) => days.map((day) => ada.on(day).next() === id);
    expect(isBackOn(1, 3, 4, 9)).toEqual([false, false, true, true]);
    ada.tries(id, SLIP, SOLVE);
    expect(isBackOn(11, 12)).toEqual([false, true]);
    const elsewhere = ada.progress;
    ada.tries(id, SOLVE, SLIP);
    ada.progress = joined(ada.progress, elsewhere);
    expect(isBackOn(15, 30)).toEqual([false, false]);
  },
);

test("a slip after solving a puzzle does not count, and one before does", () => {
  const ada = learner();
  ada.tries("1-2", SOLVE, SLIP);
  ada.tries("1-3", SLIP, SOLVE);
  expect(ada.progress.puzzles).toMatchObject([SOLVE, { missed: true, solved: true }]);
});

test("a chosen principle comes first, and then takes turns with its counterpart", () => {
  const kinds = learner().series(20, SOLVE, "keepBest").map(kindOf);
  expect(kinds[0]).toBe("keepBest");
  expect(new Set(kinds)).toEqual(new Set(["keepBest", "slipIn"]));
});

test.each([{ kind: "keepBest" }, {}])("coming back to a known principle gives no answer away: %o", (how) => {
  const ada = learner({ grades: [{ hand: "a", at: 1, mistakes: [[0.5, "keepBest"]] }] });
  const openings = () => new Set(Array.from({ length: 20 }, () => kindOf(ada.next(how))));
  expect(openings()).toEqual(new Set(["keepBest"]));
  ada.tries(ada.next(how), SOLVE);
  ada.on(2);
  expect(openings()).toEqual(new Set(["keepBest", "slipIn"]));
});

test("endings get harder with success and easier with misses", () => {
  const ada = learner();
  const grade = () => PUZZLES.find(({ id }) => id === ada.next({ kind: "endings" })).grade;
  const after = (result) => ada.series(35, result, "endings") && grade();
  expect([grade(), after(SOLVE), after(SLIP)]).toEqual([1, 5, 1]);
});

test("thrown wins come before the other endings, the latest first, also those left unsolved in a release", () => {
  const puzzles = [
    { id: "1-2", ...SLIP },
    { id: "1-3", ...SOLVE },
  ];
  const ada = learner({ own: ["1-2", "1-3", "1-4"], puzzles });
  expect(ada.series(3, SLIP, "endings")).toEqual(["1-4", "1-2", PUZZLES[0].id]);
});

test("once all have been met the unsolved come again, but never the one just left", () => {
  const ids = shipped("giveLoners");
  const ada = learner({ puzzles: ids.map((id, index) => ({ id, missed: true, solved: index !== 5 })) });
  expect(ada.next({ kind: "giveLoners" })).toBe(ids[5]);
  const others = Array.from({ length: 60 }, () => ada.next({ kind: "giveLoners", last: ids[5] }));
  expect(others).not.toContain(ids[5]);
});
