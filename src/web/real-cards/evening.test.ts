import fc from "fast-check";
import { expect, test } from "vitest";
import { chairsAfter } from "./chairs.ts";
import { eveningOf, rankingOf, renamed, rulesNow, scoresOf, undone, waitingIn } from "./evening.ts";

const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve"];
const each =
  (type) =>
  (...names) =>
    names.map((name) => ({ type, name }));
const [arrive, leave, place, revolt] = ["arrive", "leave", "place", "revolution"].map(each);
const play = { type: "play" };
const seated = [
  ...arrive(...NAMES),
  { type: "draw" },
  { type: "skip-draw" },
  { type: "scoring", scoring: "standard" },
];
const hand = (...names) => [play, ...place(...names)];
const after = (...steps) => eveningOf([seated, ...steps].flat());
const points = (evening) => Object.fromEntries(scoresOf(evening).map(({ name, points }) => [name, points]));

test("people who are back before the next deal keep their ranks, in whatever order they come and go", () => {
  const away = [hand("Eve", "Dev", "Cleo", "Ben"), leave("Eve", "Dev")];
  expect(rankingOf(after(...away))).toEqual(["Cleo", "Ben", "Ada"]);
  for (const back of [arrive("Eve", "Dev"), arrive("Dev", "Eve")])
    expect(rankingOf(after(...away, back))).toEqual(["Eve", "Dev", "Cleo", "Ben", "Ada"]);
});

test("after a missed hand a Dalmuti comes back in the middle, and a Peon as a Peon", () => {
  const evening = after(leave("Ada", "Eve"), hand("Dev", "Cleo"), arrive("Eve", "Ada"));
  expect(rankingOf(evening)).toEqual(["Dev", "Cleo", "Ada", "Ben", "Eve"]);
});

test("a name typed in another case is the same person, with the same score", () => {
  const evening = after(
    hand("Ben", "Ada", "Cleo", "Dev"),
    leave("Ben"),
    arrive("ben"),
    hand("ben", "Ada", "Cleo", "Dev"),
  );
  expect(points(evening)).toEqual({ Ben: 8, Ada: 6, Cleo: 4, Dev: 2, Eve: 0 });
});

test("someone who leaves mid-hand comes last, and costs nobody a point", () => {
  const evening = after(hand("Eve"), leave("Ada"), place("Dev", "Cleo"));
  expect(points(evening)).toEqual({ Eve: 4, Dev: 3, Cleo: 2, Ben: 1, Ada: 0 });
  expect(rankingOf(evening)).toEqual(["Eve", "Dev", "Cleo", "Ben"]);
});

test("a hand that nobody finished is not scored", () => {
  expect(after(play, leave("Ada", "Ben", "Cleo", "Dev"))).toMatchObject({ phase: "between", hands: [] });
});

test("someone who leaves after drawing is no longer listed, and gets no rank", () => {
  const drawn = [...arrive(...NAMES), { type: "draw" }, ...place("Eve"), ...leave("Eve")];
  expect(rankingOf(eveningOf(drawn))).toEqual(["Ada", "Ben", "Cleo", "Dev"]);
  expect(rankingOf(eveningOf([...drawn, ...place("Dev", "Cleo", "Ben")]))).toEqual([
    "Dev",
    "Cleo",
    "Ben",
    "Ada",
  ]);
});

test("an old evening that went on tapping someone who had left still opens, without them", () => {
  const drawn = [arrive(...NAMES), { type: "draw" }, place("Eve"), leave("Eve"), { type: "skip-draw" }];
  const hands = [revolt("Eve"), hand("Eve", "Dev", "Cleo", "Ben"), hand("Ada", "Ben", "Cleo", "Dev")];
  expect(eveningOf([...drawn, ...hands].flat())).toMatchObject({
    placed: [],
    hands: [{ finished: [3, 2, 1, 0], revolution: null }, { finished: [3, 2, 1, 0] }],
  });
});

test("a corrected name keeps its rank, chair and points, and the old one is free for someone else", () => {
  const played = (ben) => [hand("Eve", ben, "Cleo", "Dev"), play, place(ben)];
  const log = renamed([seated, ...played("ben")].flat(), "Ben", "Benno");
  const corrected = eveningOf([log, arrive("Ben")].flat());
  const rightAtOnce = seated.map((entry) => (entry.name === "Ben" ? { ...entry, name: "Benno" } : entry));
  expect(corrected).toEqual(eveningOf([rightAtOnce, ...played("Benno"), arrive("Ben")].flat()));
  expect([points(corrected).Benno, waitingIn(corrected)]).toEqual([3, ["Ben"]]);
  expect(undone(log)).toEqual([seated, ...played("Ben")].flat());
});

test("an evening opens whichever of its steps could not be read", () => {
  const log = [seated, revolt("Eve"), hand("Ada", "Eve"), leave("Dev"), place("Ben"), hand("Ben")].flat();
  fc.assert(
    fc.property(fc.subarray(log), (rest) => {
      const evening = eveningOf(rest);
      expect(NAMES).toEqual(expect.arrayContaining([...rankingOf(evening), ...Object.keys(points(evening))]));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("the chair moves stand when someone then leaves or comes", () => {
  const played = hand("Ada", "Dev", "Cleo", "Ben");
  expect(after(played).move.to.seated).toEqual(["Ada", "Dev", "Cleo", "Ben", "Eve"]);
  expect(after(played, leave("Eve"), arrive("Finn")).move).toEqual(after(played).move);
});

test("a newcomer who is dealt in moves with the rest in a greater revolution", () => {
  const { move } = after(arrive("Finn"), revolt("Eve"));
  expect(move.from.seated).toEqual(["Ada", "Ben", "Cleo", "Finn", "Dev", "Eve"]);
  expect(move.to.seated).toEqual(["Dev", "Finn", "Cleo", "Ben", "Ada", "Eve"]);
});

test("philanthropic points go by the roles after a greater revolution", () => {
  const evening = after(revolt("Eve"), hand("Ada", "Eve", "Dev", "Cleo"), {
    type: "scoring",
    scoring: "philanthropic",
  });
  expect(points(evening)).toEqual({ Ada: 4, Ben: 0, Cleo: 1, Dev: 2, Eve: 4 });
});

test("under the throne's fall a beaten Greater Dalmuti ranks last, and scores by going out", () => {
  const falling = { type: "rules", rules: { thronesFall: true } };
  const evening = after(falling, hand("Ben", "Ada", "Cleo", "Dev"));
  expect(rankingOf(evening)).toEqual(["Ben", "Cleo", "Dev", "Eve", "Ada"]);
  expect([points(evening).Ada, evening.hands[0].fallen]).toEqual([3, 0]);
  expect(rankingOf(after(falling, hand("Ada", "Eve", "Cleo", "Dev")))[0]).toBe("Ada");
  expect(rankingOf(after(falling, revolt("Eve"), hand("Ada", "Eve", "Cleo", "Dev"))).at(-1)).toBe("Eve");
});

test("house rules outlast a new evening, whose first hand may be free of taxes, and a lot is kept", () => {
  const rules = { type: "rules", rules: { taxFreeFirstHand: true, taxCards: 3, firstLead: "lot" } };
  const played = [rules, hand("Ben", "Ada", "Cleo", "Dev")];
  expect(rulesNow(after(...played))).toMatchObject({ taxes: "simultaneous", taxCards: 3 });
  expect(rulesNow(after(...played, { type: "restart" }))).toMatchObject({ taxes: "none", taxCards: 3 });
  expect(after(...played, { type: "play", lot: 1 }).leader).toBe("Ada");
});

test("whatever is tapped, everyone here is ranked once or waiting, and play goes round the chairs by rank", () => {
  const taps = fc.array(fc.tuple(fc.nat(5), fc.constantFrom(...NAMES, "Finn", "Gus")), {
    maxLength: 60,
    size: "max",
  });
  fc.assert(
    fc.property(taps, (choices) => {
      const log = [...seated];
      for (const [kind, name] of choices) {
        const before = eveningOf(log);
        const open = rankingOf(before).filter((name) => ![...before.placed, ...before.quit].includes(name));
        const canAct = open.length > 1 && open.includes(name);
        if (kind === 0) log.push({ type: before.here.includes(name) ? "leave" : "arrive", name });
        else if (kind === 1) log.push({ type: "seating", seating: name < "D" ? "standard" : "fewest-moves" });
        else if (canAct && before.phase === "playing") log.push({ type: "place", name });
        else if (canAct) log.push(kind === 2 && !before.revolution ? { type: "revolution", name } : play);

        const evening = eveningOf(log);
        const ranking = rankingOf(evening);
        const inHand = ranking.filter((name) => evening.here.includes(name) && !evening.quit.includes(name));
        expect([...inHand, ...waitingIn(evening)].sort()).toEqual(evening.here.toSorted());
        const { seated, clockwise } = chairsAfter(evening.move, ranking);
        const round = (clockwise ? seated : seated.toReversed()).filter((name) => ranking.includes(name));
        const first = round.indexOf(ranking[0]);
        expect([...round.slice(first), ...round.slice(0, first)]).toEqual(ranking);
        expect(evening.move.from.seated.toSorted()).toEqual(evening.move.to.seated.toSorted());
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
