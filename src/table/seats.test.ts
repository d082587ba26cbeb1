import { describe, expect, test } from "vitest";
import { dealWithJesters, Evening } from "../../test/support/evening.ts";
import { viewsOnDevice } from "./wire/view.ts";

const FOUR = ["Ann", "Ben", "Cat", "Dan"];
const SECRET = "0123456789abcdef0123456789abcdef";
const inPlay = () => new Evening(FOUR).deal().playUntil("play");
const approvers = (evening, keys = FOUR) => keys.filter((key) => evening.sees(key).you.claims.length > 0);

function asks(evening, name, key = "new phone") {
  evening.connects(key);
  evening.does(key, { type: "claim", person: evening.idOf(name) });
  const claim = evening.table.claims.at(-1).id;
  return (judge, approve = true) => evening.tries(judge, { type: "answer-claim", claim, approve });
}

describe("a seat in another browser", () => {
  test.each(["Ann", "Cat"])("is for %s alone to give while connected: a name shows no cards", (owner) => {
    const evening = inPlay();
    const { cards } = evening.sees(owner).you;
    expect(evening.tries("new phone", { type: "join", name: owner.toLowerCase() })).toBe("name-taken");
    const answer = asks(evening, owner);
    expect(evening.sees("new phone").you).toMatchObject({ cards: [], claiming: evening.idOf(owner) });
    expect(approvers(evening)).toEqual([owner]);
    for (const other of FOUR.filter((name) => name !== owner)) expect(answer(other)).toBe("no-such-claim");
    expect(answer(owner)).toBe("ok");
    expect([evening.sees("new phone").you.cards, evening.sees(owner).you.cards]).toEqual([cards, []]);
  });

  test("is the host's to give while its owner is away, and then everyone is told, the owner too", () => {
    const evening = inPlay();
    evening.drops("Cat");
    const answer = asks(evening, "Cat");
    expect(approvers(evening, ["Ann", "Ben", "Dan"])).toEqual(["Ann"]);
    answer("Ann");
    expect(evening.told()).toMatchObject([{ type: "seat-moved", name: "Cat", by: "Ann" }]);
    expect(evening.sees("Cat").you.lost).toEqual({ why: "seat-moved", name: "Cat" });
  });

  test("that is the absent host's may be given by any player", () => {
    const evening = inPlay();
    evening.join("Eve");
    evening.drops("Ann");
    asks(evening, "Ann");
    expect(approvers(evening, ["Ben", "Cat", "Dan", "Eve"])).toEqual(["Ben", "Cat", "Dan"]);
  });

  test("can't be snatched during its owner's refresh, though a dead phone gives it up", () => {
    const evening = inPlay();
    const answer = asks(evening, "Cat");
    for (let refreshes = 0; refreshes < 3; refreshes++) {
      evening.drops("Cat");
      evening.wait(9);
      expect(answer("Ann")).toBe("no-such-claim");
      evening.connects("Cat");
    }
    evening.drops("Cat");
    evening.wait(10);
    expect(answer("Ann")).toBe("ok");
  });

  test("counts as away if whoever asked has gone, so that a bot covers", () => {
    const evening = inPlay();
    const answer = asks(evening, "Ann");
    evening.drops("new phone");
    answer("Ann");
    evening.wait(30);
    expect(evening.person("Ann")).toMatchObject({ away: true, covered: true });
  });

  test("can be asked for and the request withdrawn, or turned down with a word", () => {
    const evening = inPlay();
    const answer = asks(evening, "Cat");
    evening.does("new phone", { type: "withdraw-claim" });
    expect([answer("Cat"), evening.sees("new phone").you.claiming]).toEqual(["no-such-claim", null]);
    asks(evening, "Cat")("Cat", false);
    expect(evening.sees("new phone").you).toMatchObject({ claiming: null, lost: { why: "denied" } });
  });

  test("is not a stranger's to give or take, even one who finds the table empty", () => {
    const evening = inPlay();
    evening.drops(...FOUR);
    evening.join("Eve");
    evening.wait(30);
    asks(evening, "Cat");
    expect(evening.host).toBe("Eve");
    expect(approvers(evening, ["Eve"])).toEqual([]);
    expect(evening.tries("Eve", { type: "remove", person: evening.idOf("Cat") })).toBe("not-host");
  });

  test("moves by a seat link, which works once and stays out of the log", () => {
    const evening = inPlay();
    evening.does("Cat", { type: "offer-seat", pass: SECRET });
    evening.does("tablet", { type: "redeem", pass: SECRET });
    expect(evening.sees("tablet").you.id).toBe(evening.idOf("Cat"));
    expect(evening.tries("laptop", { type: "redeem", pass: SECRET })).toBe("bad-pass");
    expect(evening.log.join()).not.toContain(SECRET);
  });

  test("can be the host's, by the operator's link, for an hour", () => {
    const evening = inPlay();
    evening.input({ type: "host-pass", pass: SECRET });
    evening.now += 3_600_000;
    expect(evening.tries("laptop", { type: "redeem", pass: SECRET })).toBe("bad-pass");
    evening.now -= 1;
    evening.does("laptop", { type: "redeem", pass: SECRET });
    expect(evening.tries("laptop", { type: "lock", locked: true })).toBe("ok");
  });
});

describe("several people on one device", () => {
  const namesOn = (evening, key) =>
    evening.named(viewsOnDevice(evening.sees(key)).flatMap(({ you }) => you.id ?? []));

  function withTablet(deal) {
    const evening = new Evening(["Ann", "Ben", "Cat"]);
    evening.does("Ben", { type: "add-person", name: "Oma" });
    return evening.deal(deal);
  }

  test("each has their own cards and answers, and no other device's", () => {
    const deal = dealWithJesters(4, 3);
    const evening = withTablet(deal);
    const [ben, oma] = viewsOnDevice(evening.sees("Ben")).map(({ you }) => you);
    expect([ben, oma]).toMatchObject([
      { cards: deal[1], canCallRevolution: false },
      { cards: deal[3], canCallRevolution: true },
    ]);
    expect(evening.tries("Cat", { type: "ready", as: oma.id })).toBe("not-seated");
    evening.does("Ben", { type: "ready" });
    expect(evening.tries("Ben", { type: "ready" })).toBe("not-asked");
    evening.does("Ben", { type: "ready", as: oma.id, revolution: true });
    expect(evening.waitingFor).toEqual(["Ann", "Cat"]);
    expect(evening.playUntil("over").sees().hand.finished).toHaveLength(4);
  });

  test("they come and go with the device, and one who leaves has their rank back by name", () => {
    const evening = withTablet().playUntil("over");
    const { lineup } = evening.sees().room;
    evening.drops("Ben");
    expect(["Ben", "Oma"].map((name) => evening.person(name).away)).toEqual([true, true]);
    evening.connects("Ben");
    evening.does("Ben", { type: "leave", as: evening.idOf("Oma") });
    expect(namesOn(evening, "Ben")).toEqual(["Ben"]);
    evening.does("Ben", { type: "add-person", name: "oma" });
    expect(evening.sees().room.lineup).toEqual(lineup);
  });

  test("only the host's device adds someone to a locked table, and only a seated one to any", () => {
    const evening = withTablet();
    expect(evening.tries("stranger", { type: "add-person", name: "Eve" })).toBe("not-seated");
    evening.does("Ann", { type: "lock", locked: true });
    expect(["Ben", "Ann"].map((key) => evening.tries(key, { type: "add-person", name: "Eve" }))).toEqual([
      "locked",
      "ok",
    ]);
  });

  test("one moves to a phone of their own mid-hand, and the other stays", () => {
    const evening = withTablet().playUntil("play");
    const { cards } = evening.sees("Ben").you.others[0];
    expect(asks(evening, "Oma")("Ben")).toBe("ok");
    expect([namesOn(evening, "Ben"), evening.sees("new phone").you.cards]).toEqual([["Ben"], cards]);
  });

  test("a neighbour takes in someone whose phone has died, but not on their own say while others are there", () => {
    const evening = inPlay();
    const answer = asks(evening, "Cat", "Ann");
    expect(evening.sees("Cat").you.claims).toMatchObject([{ from: [evening.idOf("Ann")] }]);
    expect(answer("Ann")).toBe("no-such-claim");
    evening.drops("Cat");
    evening.wait(10);
    expect([answer("Ann"), answer("Ben")]).toEqual(["no-such-claim", "ok"]);
    expect(namesOn(evening, "Ann")).toEqual(["Ann", "Cat"]);
  });
});

test("everyone gets a face of their own, the same at every table, and can change it", () => {
  const evening = new Evening([..."ABCDEFGHIJKL"]);
  expect(new Set(evening.sees().room.people.map(({ face }) => face)).size).toBe(12);
  expect(new Evening(["C"]).person("C").face).toBe(evening.person("C").face);
  evening.does("C", { type: "face", face: 0 });
  expect(evening.person("C").face).toBe(0);
});
