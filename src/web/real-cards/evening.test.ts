import fc from "fast-check";
import { expect, test } from "vitest";
import { eveningOf, present } from "./evening.ts";

const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve"];
const seated = [...NAMES.map((name) => ({ type: "arrive", name })), { type: "draw" }, { type: "skip-draw" }];
const out = (...names) => [{ type: "play" }, ...names.map((name) => ({ type: "place", name }))];

test("someone who is back before the next deal keeps their rank", () => {
  const log = [...seated, ...out("Eve", "Dev", "Cleo", "Ben"), { type: "leave", name: "Eve" }];
  expect(eveningOf(log, "none").ranking).toEqual(["Dev", "Cleo", "Ben", "Ada"]);
  expect(eveningOf([...log, { type: "arrive", name: "Eve" }], "none").ranking[0]).toBe("Eve");
});

test("philanthropic points go by the roles after a greater revolution", () => {
  const log = [...seated, { type: "revolution", name: "Eve" }, ...out("Ada", "Eve", "Dev", "Cleo")];
  expect(eveningOf(log, "philanthropic").hands[0].points).toEqual([4, 0, 1, 2, 4]);
});

test("whatever is tapped, everyone ranked has one chair, before the move and after", () => {
  const taps = fc.array(fc.tuple(fc.nat(5), fc.constantFrom(...NAMES, "Finn")), {
    maxLength: 60,
    size: "max",
  });
  fc.assert(
    fc.property(taps, (choices) => {
      const log = [...seated];
      for (const [kind, name] of choices) {
        const before = eveningOf(log, "standard");
        const canAct =
          before.ranking.length > 1 && before.ranking.includes(name) && !before.placed.includes(name);
        if (kind === 0) log.push({ type: present(before).includes(name) ? "leave" : "arrive", name });
        else if (kind === 1) log.push({ type: "seating", seating: name < "D" ? "standard" : "fewest-moves" });
        else if (canAct && before.phase === "playing") log.push({ type: "place", name });
        else if (canAct)
          log.push(kind === 2 && !before.revolution ? { type: "revolution", name } : { type: "play" });
        const { ranking, chairs, chairsBefore } = eveningOf(log, "standard");
        for (const { seated } of [chairs, chairsBefore])
          expect(seated.toSorted()).toEqual(ranking.toSorted());
        expect(new Set(ranking).size).toBe(ranking.length);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
