import fc from "fast-check";
import { expect, test } from "vitest";
import { passOf } from "../rules/moves.ts";
import { beginsWith, bestWin, isWon, latestWin, runNow, runsOf, runUnderWay } from "./career/climbs.ts";
import { joined, trimmed } from "./joining.ts";
import { NO_PROGRESS, progressShape } from "./progress.ts";

const NOW = Date.UTC(2026, 11, 29);
const LONG_AGO = Date.UTC(2026, 0, 1);
const add = (ours, theirs) => trimmed(joined(ours, theirs), NOW);
const history = (more) => ({ ...NO_PROGRESS, ...more });
const handAt = (number, moves = 0) => ({
  number,
  seats: [1, 2, 3, 4, 5, 0],
  deal: [[1]],
  moves: Array(moves).fill(passOf(0)),
});

// Few values of each kind, so that two histories often hold the same day, puzzle or climb.
const day = fc.integer({ min: 10, max: 21 }).map((day) => `2026-03-${day}`);
const place = fc.nat(2);
const time = fc.constantFrom(undefined, LONG_AGO, LONG_AGO + 1, NOW - 1, NOW);
const moves = fc.array(fc.nat(1).map(passOf), { maxLength: 2 });
const daily = fc
  .record({ moves, place: fc.option(place), finishedAt: time })
  .map((daily) => (daily.place === null ? { moves: daily.moves, place: null } : daily));
const run = fc
  .tuple(fc.nat(1), fc.array(place, { maxLength: 4 }), fc.nat(1), moves, time, fc.nat(5))
  .map(([court, all, dealt, moves, wonAt, card]) => {
    const places = all.filter((_, hand) => !isWon({ court, places: all.slice(0, hand) }));
    const hand = isWon({ court, places })
      ? { ...handAt(places.length), wonAt }
      : handAt(Math.max(1, places.length + dealt));
    return { court, places, hand: card === 0 ? null : { ...hand, deal: [[card]], moves } };
  });
const anyHistory = fc.record({
  days: fc.uniqueArray(day),
  puzzles: fc.uniqueArray(
    fc.record(
      {
        id: fc.constantFrom("1-2", "1-3", "2-3", "4-5"),
        missed: fc.boolean(),
        solved: fc.boolean(),
        missedOn: day,
        solvedOn: day,
      },
      { requiredKeys: ["id", "missed", "solved"] },
    ),
    { selector: ({ id }) => id },
  ),
  dailies: fc.dictionary(day, daily, { maxKeys: 10, noNullPrototype: true }),
  runs: fc.dictionary(fc.constantFrom("1", "2", "1798500000000"), run, { noNullPrototype: true }),
  solo: fc.dictionary(
    fc.constantFrom("a", "b"),
    fc.nat(3).map((seen) => ({ seen, results: Array(seen).fill(["easy", 1]) })),
    { noNullPrototype: true },
  ),
  grades: fc.array(
    fc.record({
      hand: fc.constantFrom("2026-03-10", "a", "b"),
      at: fc.constantFrom(LONG_AGO, NOW),
      mistakes: fc.array(fc.tuple(fc.constantFrom(0.1, 0.2), fc.constantFrom("slipIn", "unknown", null)), {
        maxLength: 2,
      }),
    }),
    { maxLength: 4 },
  ),
});
const forAny = (count, check) =>
  fc.assert(fc.property(...Array(count).fill(anyHistory), check), { seed: 1, numRuns: 600 });

test("joining is commutative, associative and idempotent, with trimming at each step", () => {
  forAny(3, (a, b, c) => {
    const both = add(a, b);
    expect(add(b, a)).toEqual(both);
    expect(add(both, c)).toEqual(add(a, add(b, c)));
    for (const again of [a, b, both]) expect(add(both, again)).toEqual(both);
    expect(progressShape.parse(JSON.parse(JSON.stringify(both)))).toEqual(both);
  });
});

test("no day, puzzle, result, grade or climb of any side is lost", () => {
  forAny(3, (...sides) => {
    const all = sides.reduce(add);
    for (const { days, puzzles, dailies, runs, solo, grades } of sides) {
      for (const { hand, at } of grades)
        expect(all.grades.filter((kept) => kept.hand === hand && kept.at === at)).toHaveLength(1);
      expect(all.days).toEqual(expect.arrayContaining(days));
      for (const { id, solved } of puzzles)
        expect(all.puzzles.some((kept) => kept.id === id && kept.solved >= solved)).toBe(true);
      for (const [id, { seen }] of Object.entries(solo))
        expect(all.solo[id].results.length).toBeGreaterThanOrEqual(seen);
      for (const [day, { place, moves, finishedAt = 0 }] of Object.entries(dailies)) {
        const kept = all.dailies[day];
        if (kept.place === null) expect(kept.moves.length).toBeGreaterThanOrEqual(moves.length);
        if (place === null) continue;
        // One day has one result, so this one gives way only to a try that was finished no later.
        expect(kept.place).not.toBeNull();
        expect(kept.finishedAt ?? 0).toBeLessThanOrEqual(finishedAt);
      }
      for (const run of runsOf({ runs })) {
        const kept = runNow(all, run);
        expect(kept).not.toBe(run);
        expect(beginsWith(kept.places, run.places)).toBe(true);
        if (run.hand && !isWon(run) && kept.places.length === run.places.length)
          expect(kept.hand.number).toBeGreaterThanOrEqual(run.hand.number);
      }
    }
  });
});

test("a climb at hand 2 is the one to go on with, though the other browser opened its court later", () => {
  const climbing = history({ runs: { 1: { court: 0, places: [3], hand: handAt(2, 9) } } });
  const opened = history({ runs: { 2: { court: 0, places: [], hand: handAt(1, 2) } } });
  const there = add(opened, climbing);
  for (const both of [there, add(climbing, there)])
    expect(runUnderWay(both, 0)).toEqual({ id: "1", ...climbing.runs[1] });
});

test("a climb that went on in two browsers keeps both ways", () => {
  const won = history({ runs: { 1: { court: 0, places: [0, 3, 0, 0], hand: handAt(4) } } });
  const longer = history({ runs: { 1: { court: 0, places: [0, 3, 1, 1, 1], hand: handAt(6) } } });
  const both = add(longer, won);
  expect([bestWin(both, 0), runUnderWay(both, 0).hand.number]).toEqual([4, 6]);
});

test("an old day's deal that was just finished keeps its moves, and loses only those a week later", () => {
  const finished = (finishedAt) => ({ moves: [passOf(0)], place: 1, finishedAt });
  const later = Array.from({ length: 7 }, (_, day) => [`2026-04-1${day}`, finished(LONG_AGO)]);
  const kept = add(history({ dailies: Object.fromEntries(later) }), {
    dailies: { "2026-03-01": finished(NOW) },
  });
  expect(kept.dailies["2026-03-01"]).toEqual(finished(NOW));
  expect(trimmed(kept, NOW + 8 * 86_400_000).dailies).toEqual({
    ...kept.dailies,
    "2026-03-01": { ...finished(NOW), moves: [] },
  });
});

test("of the climbs won long ago, each court's latest keeps its last hand", () => {
  const won = { court: 0, places: [0, 0], hand: handAt(2, 9) };
  const kept = add(NO_PROGRESS, { runs: { 1: won, 2: won, 3: { court: 0, places: [], hand: handAt(1) } } });
  expect([kept.runs[1], latestWin(kept, 0)]).toEqual([
    { ...won, hand: null },
    { id: "2", ...won },
  ]);
});
