import { describe, expect, test } from "vitest";
import { Evening } from "../../test/support/evening.ts";

const FOUR = ["Ann", "Ben", "Cat", "Dan"];
const inBreak = (settings = {}, seed = 1) => new Evening(FOUR, { settings, seed }).deal().playUntil("over");
const cardsAhead = (evening, name) => evening.sees(name).you.next.cards;

describe("between hands", () => {
  test("there is no countdown, and one Ready each begins the hand with the cards that they saw", () => {
    const evening = inBreak({ taxes: "none", turnSeconds: 5 });
    const seen = FOUR.map((name) => cardsAhead(evening, name));
    for (const name of ["Ann", "Ben", "Cat"]) evening.answers(name);
    evening.wait(86_400);
    expect(evening.sees().stage).toBe("over");
    expect(evening.waitingFor).toEqual(["Dan"]);
    evening.answers("Dan");
    evening.wait(0);
    expect(evening.sees()).toMatchObject({ stage: "play", hand: { number: 2 } });
    expect(FOUR.map((name) => evening.sees(name).you.cards)).toEqual(seen);
  });

  test("someone who is away is not waited for, and is asked when the hand has begun", () => {
    const evening = inBreak();
    evening.drops("Dan");
    evening.nextHand();
    expect(evening.sees().stage).toBe("ready");
    expect(evening.waitingFor).toEqual(["Dan"]);
    evening.wait(40);
    expect(evening.sees().stage).not.toBe("ready");
  });

  test("anyone can have a bot play for one sleeper, even the host, but not at once and not for several", () => {
    const evening = inBreak();
    const pushes = (seconds) => {
      evening.wait(seconds);
      evening.does("Ben", { type: "play-on" });
      return evening.waitingFor.toSorted();
    };
    for (const name of ["Ben", "Cat"]) evening.answers(name);
    expect(pushes(600)).toEqual(["Ann", "Dan"]);
    evening.answers("Dan");
    expect(pushes(44)).toEqual(["Ann"]);
    expect(pushes(1)).toEqual([]);
    expect(evening.nextHand().person("Ann").covered).toBe(true);
  });

  test("so they can at the first Ready, and, after twice as long, at a turn", () => {
    const evening = new Evening(FOUR).deal();
    const coveredAfter = (seconds, by) => {
      evening.wait(seconds);
      evening.does(by, { type: "play-on" });
      return FOUR.filter((name) => evening.person(name).covered);
    };
    for (const name of ["Ben", "Cat", "Dan"]) evening.answers(name);
    expect([coveredAfter(44, "Ben"), coveredAfter(1, "Ben")]).toEqual([[], ["Ann"]]);
    evening.playUntil("play").does("Ann", { type: "come-back" });
    const [slow] = evening.waitingFor;
    const other = FOUR.find((name) => name !== slow);
    expect([coveredAfter(89, other), coveredAfter(1, slow), coveredAfter(0, other)]).toEqual([
      [],
      [],
      [slow],
    ]);
  });

  test("a revolution is called with that Ready, by its holder alone, and is secret until the hand begins", () => {
    let [evening, holder] = [null, undefined];
    for (let seed = 1; !holder; seed++) {
      evening = inBreak({}, seed);
      holder = FOUR.find((name) => evening.sees(name).you.next.canCallRevolution);
    }
    const other = FOUR.find((name) => name !== holder);
    expect(evening.tries(other, { type: "ready", revolution: true })).toBe("no-revolution");
    const quiet = Object.assign(new Evening(), {
      table: structuredClone(evening.table),
      now: evening.now,
      commands: 1000,
    });
    quiet.does(holder, { type: "ready", revolution: false });
    evening.does(holder, { type: "ready", revolution: true });
    expect(evening.sees(other)).toEqual(quiet.sees(other));
    expect(evening.nextHand().sees().hand.log[0].type).toBe("revolution");
  });

  test("a change of rules or people asks everyone again, and is no way to trade in bad cards", () => {
    const evening = inBreak();
    const seen = cardsAhead(evening, "Ann");
    evening.answers("Ben");
    evening.does("Ann", { type: "configure", settings: { taxes: "none" } });
    expect(evening.waitingFor).toContain("Ben");
    evening.join("Eve");
    expect(cardsAhead(evening, "Eve")).toHaveLength(16);
    evening.does("Eve", { type: "leave" });
    evening.wait(1);
    expect(cardsAhead(evening, "Ann")).toEqual(seen);
  });

  test("under chores the Greater Peon deals first", () => {
    const evening = inBreak({ chores: true });
    const [peon] = evening.named(evening.sees().room.lineup.slice(-1));
    expect(evening.waitingFor).toEqual([peon]);
    expect(evening.sees("Ann").you.next).toBeUndefined();
    evening.does(peon, { type: "chore" });
    expect(evening.waitingFor.toSorted()).toEqual(FOUR);
    expect(evening.nextHand().sees().stage).toBe("tax");
  });
});

describe("the last hand", () => {
  test("the table rests after it, until anyone carries on with the same ranks", () => {
    const evening = new Evening(FOUR).deal();
    expect(evening.tries("Ben", { type: "last-hand", called: true })).toBe("not-host");
    evening.does("Ann", { type: "last-hand", called: true });
    expect(evening.sees().room.ending).toBe("called");
    evening.playUntil("over").wait(86_400);
    const { room, waitingFor } = evening.sees();
    expect(room).toMatchObject({ ending: "reached", nextDeal: null, firstHand: 1 });
    expect(waitingFor).toEqual([]);
    evening.does("Cat", { type: "carry-on" });
    expect(evening.nextHand().sees()).toMatchObject({
      room: { ending: null, firstHand: 2 },
      hand: { seats: room.lineup },
    });
  });

  test("called in a break it is the next hand, and it can be taken back", () => {
    const evening = inBreak();
    evening.does("Ann", { type: "last-hand", called: true });
    expect(evening.nextHand().sees().room.ending).toBe("called");
    evening.does("Ann", { type: "last-hand", called: false });
    expect(evening.playUntil("over").sees().room.ending).toBeNull();
    evening.does("Ann", { type: "end-game" });
    expect(evening.sees().room.ending).toBe("reached");
  });

  test("it counts in a scored game, and ends it", () => {
    const evening = new Evening(FOUR, { settings: { scoring: "standard", hands: 20 } });
    evening.does("Ann", { type: "start" });
    evening.does("Ann", { type: "last-hand", called: true });
    expect(evening.playUntil("over").sees().room.endedGame).toMatchObject({ handsPlayed: 1 });
  });
});
