import { describe, expect, test } from "vitest";
import { dealWithJesters, Evening } from "../../test/support/evening.ts";
import { viewsOnDevice } from "./wire/view.ts";

const FOUR = ["Ann", "Ben", "Cat", "Dan"];
const SECRET = "0123456789abcdef0123456789abcdef";
const inPlay = () => new Evening(FOUR).deal().playUntil("play");
const approvers = (evening, keys = FOUR) => keys.filter((key) => evening.sees(key).you.claims.length > 0);

function dies(evening, ...keys) {
  evening.drops(...keys);
  evening.wait(10);
}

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
    expect(evening.sees("new phone").you).toMatchObject({
      cards: [],
      claiming: [{ person: evening.idOf(owner) }],
    });
    expect(approvers(evening)).toEqual([owner]);
    for (const other of FOUR.filter((name) => name !== owner)) expect(answer(other)).toBe("no-such-claim");
    expect(answer(owner)).toBe("ok");
    expect([evening.sees("new phone").you.cards, evening.sees(owner).you.cards]).toEqual([cards, []]);
  });

  test("is the host's to give while its owner is away, and then everyone is told, the owner too", () => {
    const evening = inPlay();
    dies(evening, "Cat");
    const answer = asks(evening, "Cat");
    expect(approvers(evening, ["Ann", "Ben", "Dan"])).toEqual(["Ann"]);
    answer("Ann");
    expect(evening.told()).toMatchObject([{ type: "seat-moved", name: "Cat", by: "Ann" }]);
    expect(evening.sees("Cat").you.lost).toEqual({ why: "seat-moved", name: "Cat" });
  });

  test("that is the host's takes two devices that were dealt in, and brings only the running of the game", () => {
    const evening = inPlay();
    evening.join("Eve");
    const { cards } = evening.sees("Ann").you;
    dies(evening, "Ann");
    const answer = asks(evening, "Ann");
    expect([answer("Eve"), answer("Ben"), answer("Ben")]).toEqual(["ok", "ok", "no-such-claim"]);
    expect(evening.sees("new phone").you.cards).toEqual([]);
    expect(approvers(evening)).toEqual(["Ann", "Cat", "Dan"]);
    answer("Cat");
    expect(evening.sees("new phone").you.cards).toEqual(cards);
    expect(evening.tries("new phone", { type: "pause", paused: true })).toBe("ok");
    expect(evening.tries("new phone", { type: "make-host", person: evening.idOf("Ben") })).toBe("not-host");
    expect(evening.tries("new phone", { type: "delete" })).toBe("not-host");

    evening.input({ type: "host-pass", pass: SECRET });
    evening.does("new phone", { type: "redeem", pass: SECRET });
    expect(evening.sees("Ann").you.lent).toEqual([]);
    expect(evening.tries("new phone", { type: "delete" })).toBe("ok");
  });

  test.each(["Ben", "Ben's other tab"])(
    "on a lone guest's word goes to %s after the hand, on loan",
    (asker) => {
      const evening = new Evening(["Ann", "Ben"], { bots: 2, settings: { coverSeconds: null } });
      evening.deal().playUntil("play");
      const ann = evening.idOf("Ann");
      const seatOn = (key) => viewsOnDevice(evening.sees(key)).find(({ you }) => you.id === ann)?.you;
      dies(evening, "Ann");
      expect(asks(evening, "Ann", asker)("Ben")).toBe("ok");
      expect([seatOn(asker), evening.person("Ann").covered]).toEqual([undefined, true]);
      evening.playUntil("over").playUntil("play");
      const { cards } = seatOn(asker);
      expect(evening.tries(asker, { type: "delete" })).toBe("not-host");

      evening.connects("Ann");
      evening.does("Ann", { type: "claim", person: ann });
      expect([seatOn("Ann").cards, seatOn(asker)]).toEqual([cards, undefined]);
      expect(evening.tries("Ann", { type: "delete" })).toBe("ok");
    },
  );

  test("can be seconded from a phone that the host approved, but not from half of a tablet", () => {
    const evening = new Evening(["Ann", "Ben", "Cat"]);
    evening.does("Ben", { type: "add-person", name: "Oma" });
    evening.deal().playUntil("play");
    asks(evening, "Oma", "Oma's phone")("Ben");
    dies(evening, "Cat");
    asks(evening, "Cat", "Cat's spare")("Ann");
    dies(evening, "Ann");
    const answer = asks(evening, "Ann");
    for (const judge of ["Oma's phone", "Ben"]) answer(judge);
    expect(evening.sees("new phone").you.claiming).toMatchObject([{ promised: true, beingAsked: true }]);
    answer("Cat's spare");
    expect(evening.sees("new phone").you.cards).not.toEqual([]);
    evening.connects("Ann");
    evening.does("Ann", { type: "claim", person: evening.idOf("Ann") });
    expect(evening.told().slice(-2)).toMatchObject([{ by: "Cat" }, { type: "seat-taken-back" }]);
  });

  test("is not promised any longer once its owner is back", () => {
    const evening = inPlay();
    dies(evening, "Ann");
    asks(evening, "Ann")("Ben");
    evening.connects("Ann");
    expect(evening.playUntil("over").sees("Ann").you.id).toBe(evening.idOf("Ann"));
  });

  test("is its owner's for 10 s though the request comes during the refresh", () => {
    const evening = inPlay();
    evening.drops("Ann");
    evening.wait(1);
    const answer = asks(evening, "Ann");
    evening.wait(8);
    expect([answer("Ben"), answer("Cat")]).toEqual(["no-such-claim", "no-such-claim"]);
  });

  test("takes no word from browsers that were dealt in behind the host's back", () => {
    const evening = new Evening(["Ann", "Ben"], { bots: 1 }).deal().playUntil("over");
    evening.drops("Ann");
    for (const spare of ["Spare 1", "Spare 2"]) evening.join(spare);
    evening.nextHand().wait(10);
    const answer = asks(evening, "Ann");
    for (const judge of ["Ben", "Spare 1", "Spare 2"]) answer(judge);
    expect(evening.sees("new phone").you).toMatchObject({ cards: [], claiming: [{ promised: true }] });
  });

  test("can be asked for beside another, and asking again adds nothing to the log", () => {
    const evening = inPlay();
    dies(evening, "Cat", "Dan");
    const answers = ["Cat", "Dan"].map((name) => asks(evening, name, "tablet"));
    const entries = evening.log.length;
    asks(evening, "Cat", "tablet");
    expect(evening.log).toHaveLength(entries);
    expect(answers.map((answer) => answer("Ann"))).toEqual(["ok", "ok"]);
    expect(viewsOnDevice(evening.sees("tablet"))).toHaveLength(2);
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
    expect([answer("Cat"), evening.sees("new phone").you.claiming]).toEqual(["no-such-claim", []]);
    asks(evening, "Cat")("Cat", false);
    expect(evening.sees("new phone").you).toMatchObject({ claiming: [], lost: { why: "denied" } });
  });

  test.each(["lobby", "play", "over"])("is no stranger's who finds the table empty in stage %s", (stage) => {
    const evening = stage === "lobby" ? new Evening(FOUR) : inPlay().playUntil(stage);
    evening.drops(...FOUR);
    const { hand } = evening.sees();
    for (const stranger of ["Eve", "Fay", "Gus"]) evening.join(stranger);
    const answer = asks(evening, "Ann");
    for (const stranger of ["Eve", "Fay", "Gus"]) evening.tries(stranger, { type: "ready" });
    evening.wait(86_400);
    expect([evening.host, evening.sees().hand]).toEqual(["Ann", hand]);
    expect([
      answer("Eve"),
      ...["start", "play-on", "delete"].map((type) => evening.tries("Eve", { type })),
    ]).toEqual(["no-such-claim", "not-host", "stranger", "not-host"]);
  });

  test("moves by a seat link, which works once and stays out of the log", () => {
    const evening = inPlay();
    evening.does("Cat", { type: "offer-seat", pass: SECRET });
    evening.does("tablet", { type: "redeem", pass: SECRET });
    expect(evening.sees("tablet").you.id).toBe(evening.idOf("Cat"));
    expect(evening.tries("laptop", { type: "redeem", pass: SECRET })).toBe("bad-pass");
    expect(evening.log.join()).not.toContain(SECRET);
  });

  test("can be the host's, by the operator's link, for an hour, unless the host is there", () => {
    const evening = inPlay();
    evening.input({ type: "host-pass", pass: SECRET });
    expect(evening.tries("laptop", { type: "redeem", pass: SECRET })).toBe("seat-in-use");
    evening.drops("Ann");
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

test("whoever's phone dies plays the next hand on another, if anyone else of the table is there", () => {
  const cases = ["lobby", "ready", "play", "over"].flatMap((stage) =>
    [false, true].flatMap((locked) =>
      ["Ann", "Cat"].flatMap((dead) =>
        [1, 2, 3, 4, 5, 6, 7].map((there) => ({ stage, locked, dead, there })),
      ),
    ),
  );
  for (const { stage, locked, dead, there } of cases) {
    const evening = new Evening(FOUR, { settings: { highestRank: 10 } });
    if (stage !== "lobby") evening.does("Ann", { type: "start" });
    evening.playUntil(stage).does("Ann", { type: "lock", locked });
    const present = FOUR.filter((name) => name !== dead).filter((_, i) => there & (1 << i));
    evening.drops(...FOUR.filter((name) => !present.includes(name)));
    evening.connects("new phone");
    const person = evening.idOf(dead);
    evening.does("new phone", locked ? { type: "knock", name: dead } : { type: "claim", person });
    evening.wait(10);
    for (const key of present)
      for (const { id } of evening.sees(key).you.claims)
        evening.does(key, { type: "answer-claim", claim: id, approve: true });
    evening.playUntil(({ stage }) => stage === "over" || stage === "lobby");
    const { you, room } = evening.sees("new phone");
    expect([you.id, room.lineup], JSON.stringify({ stage, locked, dead, present })).toEqual([
      person,
      expect.arrayContaining([person]),
    ]);
  }
});
