import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readProgress, writeProgress } from "../../practice/progress-file.ts";
import { SCHEMA } from "./schema.ts";

const keptBy = (release) => JSON.parse(readFileSync(`test/fixtures/browser-${release}.json`, "utf8")).local;
const PRACTICE = "dalmuti:practice:1";
const progress = () => ({ ...JSON.parse(keptBy(2)[PRACTICE]), grades: [] });

let items: Record<string, string>;
/** How many characters storage holds at most. */
let room: number;
const persist = vi.fn(async () => true);
const used = (all = items) => Object.values(all).join("").length;

/** The modules as a newly loaded page has them. */
async function openPage() {
  vi.resetModules();
  return {
    ...(await import("./storage.ts")),
    ...(await import("./keeper.ts")),
    ...(await import("./saving.ts")),
  };
}

beforeEach(() => {
  room = Number.POSITIVE_INFINITY;
  items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      if (used({ ...items, [key]: value }) > room) throw new DOMException("Full", "QuotaExceededError");
      items[key] = value;
    },
  });
  persist.mockClear();
  vi.stubGlobal("localStorage", items);
  vi.stubGlobal("navigator", { storage: { persist } });
});
afterEach(() => vi.unstubAllGlobals());

test.each([1, 2])("every value of fixture %i is read whole, and left as it was", async (release) => {
  const kept = { ...keptBy(release), "dalmuti:adapter:1": '"Wi-Fi"', "dalmuti:reloaded-at:1": "1" };
  Object.assign(items, kept);
  const { stored, unreadable } = await openPage();
  for (const [key, text] of Object.entries(kept)) {
    const [, name] = key.split(":");
    if (name.startsWith("real-") || name === "shared-deal") continue;
    expect(stored(name).read()).toEqual(
      name === "solo-setup"
        ? { ...JSON.parse(text), settings: expect.objectContaining(JSON.parse(text).settings) }
        : name === "practice"
          ? { ...JSON.parse(text), grades: [] }
          : JSON.parse(text),
    );
  }
  expect(stored("real-evening").read()).toEqual([
    ...(release === 1 ? [{ type: "scoring", scoring: "standard" }] : []),
    ...JSON.parse(kept[`dalmuti:real-evening:${release}`]),
  ]);
  const { code, moves } = JSON.parse(kept["dalmuti:shared-deal:1"] ?? "{}");
  expect(stored("attempts").read()).toMatchObject(release === 1 ? [] : [{ of: `deal ${code}`, moves }]);
  expect(unreadable.value).toEqual([]);
  expect({ ...items }).toEqual(kept);
});

test("a signal is kept once it changes, and lasting storage is asked for then, once", async () => {
  const { persisted } = await openPage();
  const theme = persisted("theme");
  expect([theme.value, { ...items }, persist.mock.calls.length]).toEqual(["system", {}, 0]);
  theme.value = "dark";
  persisted("forced-passes/Oma: 2/3").value = true;
  expect({ ...items }).toEqual({ "dalmuti:theme:1": '"dark"', "dalmuti:forced-passes/Oma: 2/3:1": "true" });
  expect(persist).toHaveBeenCalledOnce();
  expect((await openPage()).persisted("theme").value).toBe("dark");
});

test("each value that can't be read outlasts the next write, and is told of once", async () => {
  items["dalmuti:name:1"] = '"Rosal';
  const { persisted, stored, unreadable, allSetAside } = await openPage();
  const name = persisted("name");
  expect([name.value, unreadable.value]).toEqual(["", ["settings"]]);
  name.value = "Ada";
  // This one comes between a read and a write.
  items["dalmuti:name:1"] = "7";
  stored("name").write("Ben");
  expect(Object.values(allSetAside())).toEqual(['"Rosal', "7"]);

  const next = await openPage();
  expect([next.stored("name").read(), next.unreadable.value]).toEqual(["Ben", []]);
  expect(Object.values(next.allSetAside())).toEqual(['"Rosal', "7"]);
});

test("one bad field of progress costs only its own part", async () => {
  const damaged = progress();
  damaged.dailies["2026-12-20"].place = "first";
  damaged.days.unshift("yesterday");
  damaged.puzzles = 7;
  items[PRACTICE] = JSON.stringify(damaged);
  const { unreadable, allSetAside } = await openPage();
  const { addProgress } = await import("./progress.ts");
  addProgress({ days: ["2030-01-01"] });

  const rest = progress();
  delete rest.dailies["2026-12-20"];
  expect(JSON.parse(items["dalmuti:practice:2"])).toEqual({
    ...rest,
    puzzles: [],
    days: [...rest.days, "2030-01-01"],
  });
  expect(Object.values(allSetAside())).toEqual([JSON.stringify(damaged)]);
  expect(unreadable.value).toEqual(["practice"]);
});

test("a hand of progress that is against the rules is set aside, and every result stays", async () => {
  const damaged = progress();
  const [[day, daily], [id, run]] = [damaged.dailies, damaged.runs].map((all) => Object.entries(all)[0]);
  const illegal = [{ player: 0, type: "play", cards: [1, 1, 1] }];
  daily.moves = illegal;
  run.hand.moves = illegal;
  items[PRACTICE] = JSON.stringify(damaged);
  const { stored, unreadable, allSetAside } = await openPage();

  const rest = progress();
  rest.dailies[day].moves = [];
  rest.runs[id].hand = null;
  expect(stored("practice").read()).toEqual(rest);
  expect(Object.values(allSetAside())).toEqual([JSON.stringify(damaged)]);
  expect(unreadable.value).toEqual(["practice"]);
});

test("after an illegal hand, what is exported can be imported, and a good backup brings the hand back", async () => {
  const damaged = progress();
  for (const hand of [
    ...Object.values(damaged.dailies),
    ...Object.values(damaged.runs).map(({ hand }) => hand),
  ])
    hand.moves = [...hand.moves, { player: 0, type: "play", cards: [1, 1, 1] }];
  items[PRACTICE] = JSON.stringify(damaged);
  await openPage();
  const kept = await import("./progress.ts");
  const saved = { progress: kept.progress.value, ownPuzzles: [], variants: [] };
  expect(readProgress(writeProgress(saved))).toEqual(saved);
  kept.addProgress(progress());
  expect((await openPage()).stored("practice").read()).toMatchObject(progress());
});

test("what a tab of an older release plays after the upgrade is taken in", async () => {
  Object.assign(items, keptBy(2));
  const { stored } = await openPage();
  const [practice, attempts, evening] = ["practice", "attempts", "real-evening"].map(stored);
  const change = (key, how) => (items[key] = JSON.stringify(how(JSON.parse(items[key]))));
  const [shared] = attempts.read();
  const lesson = { of: "lesson", id: "a", moves: [] };
  practice.write({ ...practice.read(), days: ["2030-01-01"] });
  attempts.write([shared, lesson]);
  evening.write([{ type: "arrive", name: "Benno", was: "Ben" }]);

  const moves = [...shared.moves, { player: 0, type: "pass" }];
  change(PRACTICE, (old) => ({ ...old, days: ["2030-01-02"] }));
  change("dalmuti:shared-deal:1", (old) => ({ ...old, moves }));
  change("dalmuti:real-evening:2", (old) => [...old, { type: "draw" }]);
  expect(practice.read().days).toEqual(["2030-01-01", "2030-01-02"]);
  expect(attempts.read()).toEqual([{ ...shared, moves }, lesson]);
  expect(evening.read()).toEqual([{ type: "arrive", name: "Benno", was: "Ben" }, { type: "draw" }]);

  const again = [{ ...shared, id: "b", moves: [] }];
  attempts.write(again);
  expect((await openPage()).stored("attempts").read()).toEqual(again);
});

test("with no room for a copy, what can't be read stays in its place", async () => {
  items["dalmuti:own-puzzles:1"] = '["57b-9", 12345678901234567890]';
  const before = { ...items };
  room = used();
  const { stored, allIsSaved, allSetAside } = await openPage();
  expect(stored("own-puzzles").read()).toEqual(["57b-9"]);
  expect(stored("own-puzzles").write([])).toBe(false);
  expect([{ ...items }, allIsSaved.value]).toEqual([before, false]);
  expect(Object.values(allSetAside())).toEqual(Object.values(before));
});

test("what a full storage refuses lasts in the page, and is saved once there is room", async () => {
  const { stored, allIsSaved } = await openPage();
  const seat = stored("token/KW7F4X");
  expect(seat.write("old")).toBe(true);
  room = used();
  expect(seat.write("longer")).toBe(false);
  expect([seat.read(), allIsSaved.value]).toEqual(["longer", false]);
  room = 100;
  stored("sound").write(false);
  expect(allIsSaved.value).toBe(true);
  expect((await openPage()).stored("token/KW7F4X").read()).toBe("longer");
});

test("whatever is found under any name, what is made of it can be read", () => {
  const fields = fc.constantFrom("days", "runs", "settings", "players", "type", "moves", "__proto__");
  const found = fc.oneof(fc.jsonValue(), fc.dictionary(fields, fc.jsonValue()), fc.array(fc.jsonValue()));
  const fits = (value) => {
    for (const declared of Object.values(SCHEMA))
      expect(declared.sift(declared.sift(value).value).whole).toBe(true);
  };
  fc.assert(fc.property(found, fits), { seed: 1, numRuns: 200 });
});
