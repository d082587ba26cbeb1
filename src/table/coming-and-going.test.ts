import { describe, expect, test } from "vitest";
import { Evening } from "../../test/support/evening.ts";
import { cursorOf, publicUpdate } from "./wire/update.ts";

const FOUR = ["Ann", "Ben", "Cat", "Dan"];
const inPlay = (options) => new Evening(FOUR, options).deal().playUntil("play");
const ranking = (evening) => evening.named(evening.sees().room.lineup);

describe("being away", () => {
  test("a bot covers after 30 seconds, and the player takes the seat back mid-hand", () => {
    const evening = inPlay();
    evening.answers("Ann");
    evening.drops("Ben");
    evening.wait(29);
    expect(evening.person("Ben")).toMatchObject({ away: true, covered: false });
    expect(evening.waitingFor).toEqual(["Ben"]);
    evening.wait(1);
    expect(evening.waitingFor).toEqual(["Cat"]);
    evening.connects("Ben");
    expect(evening.person("Ben")).toMatchObject({ away: false, covered: false });
  });

  test("a phone that locks early has its full 30 seconds once its turn comes, and everyone sees them run", () => {
    const evening = inPlay();
    evening.drops("Cat");
    evening.wait(120);
    evening.answers("Ann");
    expect(evening.person("Cat")).toMatchObject({ away: true, covered: false, coverAt: null });
    const sent = cursorOf(evening.table);
    evening.answers("Ben");
    const { room, now } = publicUpdate(evening.table, sent, evening.sees().now);
    expect(room.people.map(({ coverAt }) => coverAt && coverAt - now)).toEqual([null, null, 30_000, null]);
    evening.wait(29);
    expect(evening.person("Cat").covered).toBe(false);
    evening.wait(1);
    expect(evening.person("Cat").covered).toBe(true);
  });

  test("with cover turned off, the table waits for the host's tap", () => {
    const evening = inPlay({ settings: { coverSeconds: null } });
    evening.answers("Ann");
    evening.drops("Ben");
    evening.wait(3600);
    expect(evening.waitingFor).toEqual(["Ben"]);
    evening.does("Ann", { type: "cover", person: evening.idOf("Ben") });
    evening.wait(1);
    expect(evening.waitingFor).toEqual(["Cat"]);
  });

  test("someone away for a whole hand is left out of the next, and keeps a place for their return", () => {
    const evening = inPlay();
    evening.drops("Dan");
    expect(evening.playUntil("over").nextHand().sees().hand.seats).toHaveLength(4);
    expect(evening.playUntil("over").nextHand().sees().hand.seats).toHaveLength(3);
    evening.connects("Dan");
    expect(ranking(evening).indexOf("Dan")).toBeGreaterThanOrEqual(2);
  });

  test("when everyone is away bots do not play on, and next week nobody has timed out", () => {
    const evening = new Evening(["Ann", "Ben"], { bots: 4 }).deal().playUntil("play");
    evening.answers("Ann");
    evening.answers("Ben");
    evening.drops("Ann", "Ben");
    const { hand } = evening.sees();
    evening.wait(7 * 86_400);
    expect(evening.sees().hand).toEqual(hand);
    evening.connects("Ben");
    evening.wait(29);
    expect(evening.sees().hand.log.length).toBeGreaterThan(hand.log.length);
    expect([evening.host, evening.person("Ann").covered]).toEqual(["Ann", false]);
  });
});

describe("leaving and arriving", () => {
  test.each(["tax", "play"])("a bot finishes the hand of a Dalmuti who leaves in stage %s", (stage) => {
    const evening = new Evening(FOUR).deal().playUntil(stage);
    evening.does("Ann", { type: "leave" });
    evening.wait(2);
    expect(evening.sees().waitingFor).not.toContain(evening.idOf("Ann"));
    expect(evening.playUntil("over").sees().hand.finished).toHaveLength(4);
    expect(ranking(evening).toSorted()).toEqual(["Ben", "Cat", "Dan"]);
  });

  test("a latecomer watches, and is dealt in as a Merchant while someone else leaves", () => {
    const evening = inPlay();
    evening.join("Eve");
    expect(evening.sees("Eve").you).toMatchObject({ player: null, cards: [] });
    const [first, second, , third, fourth] = ranking(evening.playUntil("over"));
    evening.does(second, { type: "leave" });
    expect(evening.named(evening.nextHand().sees().hand.seats)).toEqual([first, third, "Eve", fourth]);
  });

  test("whoever comes back before the next deal still has their rank", () => {
    const evening = inPlay().playUntil("over");
    const before = ranking(evening);
    evening.does(before[0], { type: "leave" });
    evening.does(before[3], { type: "sit-out" });
    expect(ranking(evening)).toEqual(before.slice(1, 3));
    evening.join(before[0]);
    evening.does(before[3], { type: "come-back" });
    expect(ranking(evening)).toEqual(before);
  });

  test("at a full table, the lowest-ranked bot makes room", () => {
    const evening = new Evening(["Ann"], { bots: 11 }).deal().playUntil("over");
    const lowestBot = evening.sees().room.lineup.findLast((id) => id !== evening.idOf("Ann"));
    evening.join("Eve");
    const { hand, room } = evening.nextHand().sees();
    expect(evening.named(hand.seats)[6]).toBe("Eve");
    expect(room.people.map(({ id }) => id)).not.toContain(lowestBot);
  });

  test("a thirteenth person watches until a seat is free", () => {
    const evening = new Evening([..."ABCDEFGHIJKL"]).deal();
    evening.join("M");
    expect(ranking(evening)).not.toContain("M");
    expect(evening.tries("A", { type: "add-bot", level: "easy" })).toBe("seats-full");
    evening.does("B", { type: "sit-out" });
    expect(ranking(evening)[6]).toBe("M");
  });

  test.each(["over", "play"])(
    "whoever left in stage %s has their rank back by name, on any phone",
    (stage) => {
      const evening = inPlay().playUntil(stage);
      const id = evening.idOf("Cat");
      evening.does("Cat", { type: "leave" });
      evening.connects("new phone");
      evening.does("new phone", { type: "join", name: "cat" });
      expect(evening.tries("Dan", { type: "rename", name: "Cat" })).toBe("name-taken");
      if (stage === "play")
        expect(evening.sees("new phone").you).toMatchObject({ cards: [], claiming: [{ promised: true }] });
      const { hand, room, you } = evening.playUntil("over").sees("new phone");
      expect([you.id, room.people.length]).toEqual([id, 4]);
      expect(room.lineup).toEqual(hand.finished.map((player) => hand.seats[player]));
      // Otherwise anyone could leave under a name, and collect the cards of the next to use it.
      expect(evening.sees("Cat").you.lent).toEqual([]);
    },
  );
});

describe("the host", () => {
  test("keeps the role through a refresh, lends it when away, and has it back on returning", () => {
    const evening = inPlay();
    evening.drops("Ann");
    evening.wait(10);
    expect(evening.host).toBe("Ann");
    evening.wait(20);
    expect(evening.tries("Ben", { type: "pause", paused: true })).toBe("ok");
    evening.connects("Ann");
    expect(evening.tries("Ben", { type: "pause", paused: false })).toBe("not-host");
  });

  test("leaves every control to someone who is present", () => {
    const evening = inPlay();
    evening.drops("Ben");
    evening.does("Ann", { type: "leave" });
    expect(evening.tries("Cat", { type: "delete" })).toBe("ok");
    expect(evening.tries("Cat", { type: "chat", text: "hello?" })).toBe("no-such-table");
  });

  test("who is away can't be removed or replaced by a stand-in, nor their table deleted", () => {
    const evening = new Evening(FOUR);
    evening.drops("Ann");
    evening.wait(30);
    expect(evening.sees().room).toMatchObject({ host: evening.idOf("Ben"), awayHost: evening.idOf("Ann") });
    expect([
      evening.tries("Ben", { type: "remove", person: evening.idOf("Ann") }),
      evening.tries("Ben", { type: "make-host", person: evening.idOf("Ben") }),
      evening.tries("Ben", { type: "delete" }),
      evening.tries("Ben", { type: "remove", person: evening.idOf("Dan") }),
      evening.tries("Ben", { type: "start" }),
    ]).toEqual(["not-host", "not-host", "not-host", "ok", "ok"]);
  });

  test("can hand the role to someone who is there, but not to a bot", () => {
    const evening = new Evening(["Ann", "Ben"], { bots: 1 });
    evening.drops("Ben");
    expect(evening.tries("Ann", { type: "make-host", person: evening.idOf("Ben") })).toBe("away");
    evening.connects("Ben");
    expect(evening.tries("Ann", { type: "make-host", person: 3 })).toBe("no-such-person");
    evening.does("Ann", { type: "make-host", person: evening.idOf("Ben") });
    expect(evening.host).toBe("Ben");
  });

  test("who has left an empty table lends its running, and no more, to the next to join", () => {
    const evening = new Evening(["Ann"], { bots: 2 }).deal();
    evening.does("Ann", { type: "leave" });
    evening.join("Eve");
    evening.wait(0);
    expect(evening.host).toBe("Eve");
    expect(evening.tries("Eve", { type: "delete" })).toBe("not-host");
    evening.join("Ann");
    expect(evening.tries("Ann", { type: "delete" })).toBe("ok");
  });

  test("of a table that the whole family has left is the first of them back", () => {
    const evening = inPlay();
    for (const name of FOUR) evening.does(name, { type: "leave" });
    evening.join("Ben");
    expect(evening.sees("Ben").you.may.own).toBe(true);
  });
});

describe("coming back after missing a hand", () => {
  const SIX = [...FOUR, "Eve", "Fay"];
  const nextDeal = (evening) => evening.nextHand().playUntil("over");

  test.each([
    [0, 3, false],
    [3, 3, false],
    [4, 4, true],
    [5, 5, true],
  ])("whoever left from rank %i of six sits at rank %i, and is told why", (left, rank, low) => {
    const evening = new Evening(SIX).deal().playUntil("over");
    const name = ranking(evening)[left];
    evening.does(name, { type: "sit-out" });
    nextDeal(nextDeal(evening)).does(name, { type: "come-back" });
    expect(ranking(evening).indexOf(name)).toBe(rank);
    expect(evening.nextHand().told()).toContainEqual(
      expect.objectContaining({ type: "returned", name, rank, players: 6, low }),
    );
  });

  test("both Peons come back as they left, below a newcomer, whoever is first", () => {
    const evening = new Evening(SIX).deal().playUntil("over");
    const peons = ranking(evening).slice(-2);
    for (const name of peons) evening.does(name, { type: "leave" });
    nextDeal(evening);
    expect(evening.sees(peons[1]).you.door).toEqual({
      barred: null,
      knocking: false,
      returning: peons[1],
      stillDealt: false,
      place: { rank: 4, players: 5 },
    });
    for (const name of [...peons.toReversed(), "Gus"]) evening.join(name);
    expect(ranking(evening).slice(-2)).toEqual(peons);
  });

  test("someone left out for being away learns of it, however much has happened since", () => {
    const evening = inPlay();
    evening.drops("Dan");
    nextDeal(nextDeal(evening.playUntil("over")));
    for (let i = 0; i < 12; i++) {
      evening.join(`Guest ${i}`);
      evening.does("Ann", { type: "remove", person: evening.idOf(`Guest ${i}`) });
    }
    nextDeal(evening).connects("Dan");
    const aboutDan = evening.told("Dan").filter(({ name }) => name === "Dan");
    expect(aboutDan.map(({ type }) => type)).toEqual(["covered", "left-out"]);
  });
});

describe("who is dealt in", () => {
  const THIRTEEN = [..."ABCDEFGHIJKLM"];

  test("the host can start without a guest who has closed their tab, who joins on returning", () => {
    const evening = new Evening(FOUR);
    evening.drops("Dan");
    evening.does("Ann", { type: "start", withoutAbsent: true });
    expect(evening.named(evening.sees().hand.seats).toSorted()).toEqual(["Ann", "Ben", "Cat"]);
    evening.connects("Dan");
    expect(ranking(evening)[2]).toBe("Dan");
  });

  test("with too few seats, those present come before those who are away", () => {
    const lobby = new Evening(THIRTEEN);
    lobby.drops(...THIRTEEN.slice(1, 11));
    expect(ranking(lobby)).toEqual(expect.arrayContaining(["A", "L", "M"]));

    const evening = new Evening(THIRTEEN.slice(0, 12)).deal();
    evening.join("M");
    evening.drops("B");
    expect(ranking(evening)).not.toContain("M");
    expect(ranking(evening.playUntil("over"))).toContain("M");
  });

  test("a refresh as the hand ends doesn't give a seat to the thirteenth", () => {
    const evening = new Evening(THIRTEEN.slice(0, 12)).deal();
    evening.join("M");
    evening.playUntil("over").drops("B");
    expect(ranking(evening)).toContain("B");
  });

  test("the door promises only what the table gives", () => {
    const evening = new Evening(THIRTEEN.slice(0, 12)).deal();
    expect(evening.sees("M").you.door).toEqual({
      barred: null,
      knocking: false,
      returning: null,
      stillDealt: false,
      place: null,
    });
    evening.does("B", { type: "leave" });
    evening.does("A", { type: "lock", locked: true });
    expect(evening.sees("M").you.door).toMatchObject({ barred: "locked" });
    expect(evening.sees("B").you.door).toEqual({
      barred: null,
      knocking: false,
      returning: "B",
      stillDealt: true,
      place: { rank: 1, players: 12 },
    });
  });
});

describe("a table that has stood empty", () => {
  function abandoned() {
    const evening = inPlay({ settings: { turnSeconds: 600 } });
    evening.drops("Ann");
    evening.wait(30);
    evening.drops(...FOUR);
    evening.wait(86_400);
    evening.connects("Dan");
    return evening;
  }

  test("waits for everyone, even those covered before, until someone says to play on", () => {
    const evening = abandoned();
    const { hand } = evening.sees();
    evening.wait(3600);
    expect(evening.sees()).toMatchObject({ hand, room: { held: true } });
    expect(FOUR.map((name) => evening.person(name).covered)).toEqual([false, false, false, false]);
    evening.does("Dan", { type: "play-on" });
    evening.wait(5);
    expect(evening.waitingFor).toEqual(["Dan"]);
  });

  test("for no longer than a refresh goes on as it was, with the same bot covering", () => {
    const evening = new Evening(["Ann", "Ben"], { bots: 2 }).deal().playUntil("play");
    evening.drops("Ben");
    evening.does("Ann", { type: "cover", person: evening.idOf("Ben") });
    evening.drops("Ann");
    evening.wait(3);
    evening.connects("Ann");
    expect([evening.sees().room.held, evening.person("Ben").covered]).toEqual([false, true]);
  });

  test("goes on by itself once all are back", () => {
    const evening = abandoned();
    evening.connects(...FOUR);
    const [onTurn] = evening.waitingFor;
    evening.drops(onTurn);
    evening.wait(30);
    expect([evening.sees().room.held, evening.person(onTurn).covered]).toEqual([false, true]);
  });

  test.each([
    [20, false],
    [86_400, true],
  ])("after the server was down for %i seconds, is held: %s", (seconds, held) => {
    for (const first of [[], ["Dan"]]) {
      const evening = inPlay();
      evening.now += seconds * 1000;
      evening.connected = new Set();
      evening.input({ type: "presence", keys: first, afterDowntime: true });
      evening.connects("Dan");
      evening.wait(30);
      expect([evening.sees().room.held, evening.person("Ann").covered]).toEqual([held, !held]);
    }
  });
});

test("everyone is told of a lock, a new host, a changed rule and a time-out", () => {
  const evening = new Evening(FOUR);
  evening.does("Ann", { type: "lock", locked: true });
  evening.does("Ann", { type: "make-host", person: evening.idOf("Ben") });
  evening.does("Ben", { type: "configure", settings: { taxes: "none", turnSeconds: 5 } });
  evening.deal().wait(5);
  expect(evening.told()).toMatchObject([
    { type: "locked", locked: true },
    { type: "host-changed", name: "Ben" },
    { type: "configured", settings: { taxes: "none", turnSeconds: 5 } },
    { type: "timed-out", name: "Dan" },
  ]);
});
