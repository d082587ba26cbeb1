import { describe, expect, test } from "vitest";
import { Evening } from "../../test/support/evening.ts";

const FOUR = ["Ann", "Ben", "Cat", "Dan"];
const PASS = "0123456789abcdef0123456789abcdef";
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

  test("someone away for a whole hand is left out of the next, and returns as a Merchant", () => {
    const evening = inPlay();
    evening.drops("Dan");
    expect(evening.playUntil("over").playUntil("ready").sees().hand.seats).toHaveLength(4);
    expect(evening.playUntil("over").playUntil("ready").sees().hand.seats).toHaveLength(3);
    evening.connects("Dan");
    expect(ranking(evening)[2]).toBe("Dan");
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
    expect(evening.named(evening.playUntil("ready").sees().hand.seats)).toEqual([
      first,
      third,
      "Eve",
      fourth,
    ]);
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
    const { hand, room } = evening.playUntil("ready").sees();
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

  test("a removed player loses sight of their cards, and a locked table keeps them out", () => {
    const evening = inPlay();
    evening.does("Ann", { type: "remove", person: evening.idOf("Ben") });
    evening.does("Ann", { type: "lock", locked: true });
    expect(evening.sees("Ben").you).toMatchObject({ id: null, cards: [] });
    expect(evening.tries("Ben", { type: "join", name: "Ben" })).toBe("locked");
  });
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

  test("who stays away can be removed by the player standing in, who then has the role for good", () => {
    const evening = inPlay();
    evening.drops("Ann");
    evening.wait(30);
    evening.does("Ben", { type: "remove", person: evening.idOf("Ann") });
    expect(evening.sees().room).toMatchObject({ host: evening.idOf("Ben"), hostStandsIn: false });
  });

  test("can hand the role to a person but not to a bot", () => {
    const evening = new Evening(["Ann", "Ben"], { bots: 1 });
    expect(evening.tries("Ann", { type: "make-host", person: 3 })).toBe("no-such-person");
    evening.does("Ann", { type: "make-host", person: evening.idOf("Ben") });
    expect(evening.host).toBe("Ben");
  });

  test("of a table that everyone has left is the next to join", () => {
    const evening = new Evening(["Ann"], { bots: 2 }).deal();
    evening.does("Ann", { type: "leave" });
    evening.join("Eve");
    expect(evening.host).toBe("Eve");
  });
});

describe("a seat in another browser", () => {
  const asks = (evening, name) => evening.does("new phone", { type: "claim", person: evening.idOf(name) });
  const approvers = (evening, names) => names.filter((name) => evening.sees(name).you.claims.length > 0);

  test("needs the host's approval: a name alone shows no cards", () => {
    const evening = inPlay();
    const { cards } = evening.sees("Cat").you;
    expect(evening.tries("new phone", { type: "join", name: "cat" })).toBe("name-taken");
    asks(evening, "Cat");
    expect(evening.sees("new phone").you).toMatchObject({ cards: [], claiming: evening.idOf("Cat") });
    const [{ id: claim }] = evening.sees("Ann").you.claims;
    expect(evening.tries("Ben", { type: "answer-claim", claim, approve: true })).toBe("no-such-claim");
    evening.does("Ann", { type: "answer-claim", claim, approve: true });
    expect([evening.sees("new phone").you.cards, evening.sees("Cat").you.cards]).toEqual([cards, []]);
  });

  test("that is the host's may be approved by any player", () => {
    const evening = inPlay();
    evening.join("Eve");
    asks(evening, "Ann");
    expect(approvers(evening, [...FOUR, "Eve"])).toEqual(FOUR);
  });

  test("is not a stranger's to give, even one who finds the table empty", () => {
    const evening = inPlay();
    evening.drops(...FOUR);
    evening.join("Eve");
    evening.wait(30);
    asks(evening, "Cat");
    expect(evening.host).toBe("Eve");
    expect(approvers(evening, ["Eve"])).toEqual([]);
    expect(evening.tries("Eve", { type: "make-host", person: evening.idOf("Eve") })).not.toBe("ok");
    expect(evening.tries("Eve", { type: "remove", person: evening.idOf("Ann") })).toBe("not-host");
    expect(evening.tries("Eve", { type: "delete" })).toBe("not-host");
  });

  test("moves with a pass, which works once and stays out of the log", () => {
    const evening = inPlay();
    evening.does("Cat", { type: "offer-seat", pass: PASS });
    evening.does("tablet", { type: "redeem", pass: PASS });
    expect(evening.sees("tablet").you.id).toBe(evening.idOf("Cat"));
    expect(evening.tries("laptop", { type: "redeem", pass: PASS })).toBe("bad-pass");
    expect(evening.log.join()).not.toContain(PASS);
  });

  test("can be the host's, by the operator's pass, for an hour", () => {
    const evening = inPlay();
    evening.input({ type: "host-pass", pass: PASS });
    evening.now += 3_600_000;
    expect(evening.tries("laptop", { type: "redeem", pass: PASS })).toBe("bad-pass");
    evening.now -= 1;
    evening.does("laptop", { type: "redeem", pass: PASS });
    expect(evening.tries("laptop", { type: "lock", locked: true })).toBe("ok");
  });
});
