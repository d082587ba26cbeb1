import { describe, expect, test } from "vitest";
import { dealWithJesters, Evening } from "../../test/support/evening.ts";
import { replay } from "../records/replay.ts";

const FOUR = ["Ann", "Ben", "Cat", "Dan"];

describe("starting", () => {
  test("the draw ranks the first hand, and each result ranks the next", () => {
    const evening = new Evening(["Ann"], { bots: 5 });
    evening.does("Ann", { type: "start" });
    const drawn = evening.sees().hand.draw.map((cards) => cards[0]);
    expect(drawn).toEqual(drawn.toSorted((a, b) => a - b));

    const { seats, finished } = evening.playUntil("over").sees().hand;
    const { hand, room } = evening.nextHand().sees();
    expect(hand).toMatchObject({ number: 2, draw: null, seats: finished.map((player) => seats[player]) });
    const throne = room.chairs.seated.indexOf(hand.seats[0]);
    expect([...room.chairs.seated.slice(throne), ...room.chairs.seated.slice(0, throne)]).toEqual(hand.seats);
  });

  test("only the host starts, and not alone", () => {
    const evening = new Evening(["Ann"]);
    expect(evening.tries("Ann", { type: "start" })).toBe("too-few-players");
    evening.join("Ben");
    expect(evening.tries("Ben", { type: "start" })).toBe("not-host");
    expect(evening.tries("stranger", { type: "start" })).toBe("not-seated");
  });
});

describe("decrees", () => {
  const issue = (evening, name, words) => evening.tries(name, { type: "decree", words });

  test("only the Greater Dalmuti issues one, under that rule, and it lasts the hand", () => {
    expect(issue(new Evening(FOUR).deal(), "Ann", { listed: "bow" })).toBe("not-ruler");
    const evening = new Evening(FOUR, { settings: { decrees: true } }).deal();
    expect(issue(evening, "Ben", { listed: "bow" })).toBe("not-ruler");
    expect(issue(evening, "Ann", { text: "\u200b" })).toBe("decree-empty");
    expect(issue(evening, "Ann", { text: "x".repeat(81) })).toBe("decree-too-long");
    expect(issue(evening, "Ann", { text: " Peons  <b>sing</b> " })).toBe("ok");
    expect(evening.playUntil("play").sees().room.decree).toMatchObject({ text: "Peons <b>sing</b>" });
    const { room } = evening.playUntil("over").sees();
    expect(room.decree).toBeNull();
    issue(evening, evening.named([room.lineup[0]])[0], { listed: "bow" });
    expect(evening.playUntil("play").sees().room.decree).toMatchObject({ listed: "bow" });
  });

  test("a greater revolution brings it down", () => {
    const evening = new Evening(FOUR, { settings: { decrees: true } }).deal(dealWithJesters(4, 3));
    issue(evening, "Ann", { listed: "bow" });
    evening.does("Dan", { type: "ready", revolution: true });
    expect(evening.playUntil("play").sees().room).toMatchObject({ decree: null, ruler: evening.idOf("Dan") });
  });
});

describe("answers", () => {
  test("an illegal move changes nothing and says why", () => {
    const evening = new Evening(FOUR).deal().playUntil("play");
    const before = JSON.stringify(evening.table);
    expect(evening.tries("Ann", { type: "pass" })).toBe("must-lead");
    expect(evening.tries("Ann", { type: "play", cards: [1, 1] })).toBe("cards-not-held");
    expect(evening.tries("Ann", { type: "tax", cards: [12, 12] })).toBe("not-now");
    expect(evening.tries("Ben", { type: "pass" })).toBe("not-asked");
    expect(JSON.stringify(evening.table)).toBe(before);
  });

  test("a double tap is one move, and a late tap never answers a later prompt", () => {
    const evening = new Evening(["Ann", "Ben"]).deal().playUntil("play");
    const lead = { type: "play", cards: [12], prompt: evening.sees().prompt };
    expect([evening.tries("Ann", lead, "tap"), evening.tries("Ann", lead, "tap")]).toEqual(["ok", "ok"]);
    evening.does("Ben", { type: "pass" });
    expect(evening.tries("Ann", lead, "later tap")).toBe("stale-prompt");
    expect(evening.sees().hand.log.map(({ type }) => type)).toEqual([
      "taxes-paid",
      "play",
      "pass",
      "won-round",
    ]);
  });

  test("a revolution is made with the last Ready, and only by the holder", () => {
    const evening = new Evening(FOUR).deal(dealWithJesters(4, 3));
    expect(FOUR.map((name) => evening.sees(name).you.canCallRevolution)).toEqual([false, false, false, true]);
    expect(evening.tries("Ben", { type: "ready", revolution: true })).toBe("no-revolution");
    evening.does("Dan", { type: "ready", revolution: true });
    expect(evening.sees().hand.log).toEqual([]);
    const { hand, room } = evening.playUntil("play").sees();
    expect(hand).toMatchObject({ log: [{ player: 3, type: "revolution" }], order: [3, 2, 1, 0] });
    expect(evening.named(room.chairs.seated)).toEqual(["Cat", "Ben", "Ann", "Dan"]);
    expect(evening.waitingFor).toEqual(["Dan"]);
  });

  test("a finished hand's record replays to the same result", () => {
    const evening = new Evening(FOUR).deal(dealWithJesters(4, 1)).playUntil("over");
    const [{ record, summary }] = evening.finished;
    expect(record.moves[0]).toEqual({ player: 1, type: "decline" });
    expect(replay(record).hand.finished).toEqual(summary.finished);
  });
});

describe("house rules", () => {
  test("without taxes in the first hand, only the Greater Peon is asked, and taxes return in the second", () => {
    const evening = new Evening(FOUR, { settings: { taxFreeFirstHand: true } }).deal();
    expect(evening.waitingFor).toEqual(["Dan"]);
    evening.answers("Dan");
    expect(evening.sees().stage).toBe("play");
    expect(evening.playUntil("over").nextHand().sees().hand.rules.taxes).toBe("simultaneous");
  });

  test("they can be changed during a hand and apply from the next deal, while the pace changes at once", () => {
    const evening = new Evening(FOUR).deal();
    evening.does("Ann", { type: "configure", settings: { highestRank: 10, chores: true, pace: "fast" } });
    evening.does("Ann", { type: "configure", settings: { chores: false } });
    const { settings, queuedRules } = evening.sees().room;
    expect(settings).toMatchObject({ highestRank: 12, pace: "fast" });
    expect(queuedRules).toEqual({ highestRank: 10 });
    expect(evening.nextHand().sees().hand.cardCounts).toEqual([15, 14, 14, 14]);
    expect(evening.sees().room.queuedRules).toEqual({});
  });

  test("a variant's name comes with its rules, and goes when they change without it", () => {
    const evening = new Evening(FOUR).deal();
    const named = () => evening.sees("Ben").room.settings.variantName;
    evening.does("Ann", { type: "configure", settings: { ties: "allowed", variantName: "Oma’s" } });
    expect(named()).toBe("");
    evening.nextHand().does("Ann", { type: "configure", settings: { ties: "allowed", pace: "fast" } });
    evening.nextHand();
    expect(named()).toBe("Oma’s");
    evening.does("Ann", { type: "configure", settings: { ties: "refused" } });
    evening.nextHand();
    expect(named()).toBe("");
  });

  test("with chores, the Greater Peon deals before anyone sees a card, and collects each round", () => {
    const evening = new Evening(FOUR, { settings: { chores: true } }).deal();
    expect(evening.sees("Ann")).toMatchObject({ stage: "deal", you: { cards: [] } });
    expect(evening.tries("Ann", { type: "chore" })).toBe("not-asked");
    evening.playUntil("collect");
    expect(evening.waitingFor).toEqual(["Dan"]);
    evening.does("Dan", { type: "chore" });
    expect(evening.sees().stage).toBe("play");
  });

  test("a scored game names its winners after the set number of hands, and then starts afresh", () => {
    const evening = new Evening(FOUR, { settings: { scoring: "standard", hands: 2 } })
      .deal()
      .playUntil("over");
    expect(evening.sees().room.games).toMatchObject([{ handsPlayed: 1, winners: null }]);
    const [{ standings, winners }] = evening.nextHand().playUntil("over").sees().room.games;
    expect(standings.reduce((total, { points }) => total + points, 0)).toBe(12);
    const best = standings.filter(({ points }) => points === standings[0].points);
    expect(winners).toEqual(best.map(({ person }) => person).toSorted());
    expect(evening.nextHand().sees().room.games.at(-1)).toMatchObject({
      handsPlayed: 0,
      standings: FOUR.map(() => ({ points: 0 })),
      winners: null,
    });
  });

  test("there is no score unless the table asks for one", () => {
    const { room, hand } = new Evening(FOUR).deal().playUntil("over").sees();
    expect([room.games, hand.points]).toEqual([[], null]);
  });
});

describe("timers", () => {
  test("there is none by default", () => {
    const evening = new Evening(FOUR).deal().playUntil("play");
    expect(evening.tick()).toBe(false);
  });

  test("a leader who runs out of time leads a set, and a follower passes", () => {
    const evening = new Evening(FOUR, { settings: { turnSeconds: 20 } }).deal().playUntil("play");
    evening.wait(19);
    expect(evening.waitingFor).toEqual(["Ann"]);
    evening.wait(21);
    expect(evening.sees().hand.log.slice(1)).toMatchObject([
      { player: 0, type: "play" },
      { player: 1, type: "pass" },
    ]);
  });

  test("nobody times out while the server is down", () => {
    const evening = new Evening(FOUR, { settings: { turnSeconds: 20 } }).deal().playUntil("play");
    evening.now += 3_600_000;
    evening.wait(19);
    expect(evening.waitingFor).toEqual(["Ann"]);
  });

  test("a paused table takes no moves and runs no clock", () => {
    const evening = new Evening(["Ann"], { bots: 3, settings: { turnSeconds: 20 } }).deal();
    evening.does("Ann", { type: "pause", paused: true });
    expect(evening.tries("Ann", { type: "ready" })).toBe("paused");
    expect(evening.tick()).toBe(false);
    evening.does("Ann", { type: "pause", paused: false });
    expect(evening.tick()).toBe(true);
  });

  test("bots' passes come together with the play that ends them, but never with the next round", () => {
    const evening = new Evening(["Ann"], { bots: 5 }).deal();
    const runs = [];
    let seen = 0;
    evening.onEntry = () => {
      const { log } = evening.sees().hand;
      runs.push(
        log
          .slice(seen)
          .map(({ type }) => type)
          .join(" "),
      );
      seen = log.length;
    };
    evening.playUntil("over");
    expect(runs).toContain("pass pass play");
    expect(runs.filter((run) => /play.* play|won-round ./.test(run))).toEqual([]);
  });

  test.each(["normal", "fast"])("at pace %s, the set that wins a round stays long enough to read", (pace) => {
    const evening = new Evening(["Ann"], { bots: 5, settings: { pace } }).deal();
    const stays = [];
    let top = { at: 0, line: 0 };
    evening.onEntry = () => {
      const { log } = evening.sees().hand;
      const line = log.findLastIndex(({ type }) => type === "play");
      if (line === top.line) return;
      // Ann's own moves take no time here, so only rounds between bots count.
      const between = log.slice(top.line, line + 1);
      if (between.some(({ type }) => type === "won-round") && between.every(({ player }) => player !== 0))
        stays.push(evening.now - top.at);
      top = { at: evening.now, line };
    };
    evening.playUntil("over");
    expect(stays.length).toBeGreaterThan(1);
    expect(Math.min(...stays)).toBeGreaterThanOrEqual(750);
  });

  test("a set that a bot beats at once stays 450 ms, even for someone who is alone, or out", () => {
    const evening = new Evening(["Ann"], { bots: 5 }).deal();
    const stays = [];
    let top = { at: 0, line: -1 };
    evening.onEntry = () => {
      const { log } = evening.sees().hand;
      const line = log.findLastIndex(({ type }) => type === "play");
      if (line === top.line) return;
      if (top.line >= 0 && log[line].player !== 0) stays.push(evening.now - top.at);
      top = { at: evening.now, line };
    };
    evening.playUntil("over");
    expect(Math.min(...stays)).toBe(450);
  });

  test("skipping to the result takes no time, and waits until only bots have cards", () => {
    const evening = new Evening(["Ann"], { bots: 5 }).deal().playUntil("play");
    expect(evening.tries("Ann", { type: "skip" })).toBe("people-playing");
    evening.playUntil(({ hand }) => hand.finished.includes(0)).does("Ann", { type: "skip" });
    evening.wait(0);
    expect(evening.sees().stage).toBe("over");
  });
});
