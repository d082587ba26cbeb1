import { describe, expect, test } from "vitest";
import { dealWithJesters, Evening } from "../../test/support/evening.ts";
import { JESTER } from "../rules/cards.ts";
import { TAXES } from "../rules/options.ts";
import { seededRandom, shuffle } from "../rules/random.ts";
import { nextDeadline } from "./state/deadlines.ts";
import { ownView } from "./wire/own-view.ts";
import { cursorOf, publicUpdate } from "./wire/update.ts";

const SIX = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay"];
const MERCHANT = 2;

/** Every message that this browser is sent from now on, and the whole view that a reconnect would bring. */
function overhear(evening, key) {
  const heard = [];
  let sent = null;
  evening.onEntry = () => {
    const { table, now } = evening;
    heard.push(JSON.stringify([publicUpdate(table, sent, now), ownView(table, key), evening.sees(key)]));
    sent = cursorOf(table);
  };
  return heard;
}

/** The same deal for the Merchant, and other cards for everyone else. `holder` gets both Jesters. */
function redeal(deal, holder, random) {
  for (;;) {
    const hidden = shuffle(deal.toSpliced(MERCHANT, 1).flat(), random);
    const other = deal.map((cards, player) =>
      player === MERCHANT ? cards : hidden.splice(0, cards.length).sort((a, b) => a - b),
    );
    if (
      other.findIndex((cards) => cards.at(-2) === JESTER) === holder &&
      other[0].filter((card) => card === 12).length >= 3
    )
      return other;
  }
}

function jesterlessMerchant(random) {
  for (;;) {
    const deal = dealWithJesters(6, null, random);
    if (!deal[MERCHANT].includes(JESTER) && deal[MERCHANT].filter((card) => card === 12).length < 3)
      return deal;
  }
}

describe.each(TAXES)("with taxes %s", (taxes) => {
  test.each([
    ["a Merchant", "Cat"],
    ["a spectator", "visitor"],
    ["the shared screen", null],
  ])("%s is sent the same whoever holds the other cards, both Jesters included", (_, observer) => {
    const random = seededRandom(13);
    const deal = jesterlessMerchant(random);
    const transcripts = [-1, -1, 0, 1, 3, 4, 5].map((holder) => {
      const evening = new Evening(SIX, { settings: { taxes, turnSeconds: 60 } });
      const heard = overhear(evening, observer);
      evening.deal(redeal(deal, holder, random));
      const probe = () =>
        heard.push(
          ...["ready", "tax", "play"].map((type) =>
            evening.tries(observer, { type, cards: [1, 1], revolution: true }),
          ),
        );
      probe();
      evening.playUntil("play").does("Ann", { type: "play", cards: [12] });
      for (const name of SIX.slice(1)) evening.does(name, { type: "pass" });
      probe();
      return heard;
    });
    expect(transcripts[0].length).toBeGreaterThan(12);
    for (const transcript of transcripts.slice(1)) expect(transcript).toEqual(transcripts[0]);
  });
});

test("a bot that keeps quiet about both Jesters takes no longer over it", () => {
  const random = seededRandom(14);
  const deal = jesterlessMerchant(random);
  const [without, withBoth] = [-1, 1].map((holder) => {
    const evening = new Evening(["Ann"], { bots: 5 });
    const heard = overhear(evening, null);
    evening.deal(redeal(deal, holder, random)).playUntil("play");
    return heard;
  });
  expect(withBoth).toEqual(without);
});

test("a bot's pause is the same whether or not it can beat the set", () => {
  const pauses = { play: new Set(), pass: new Set() };
  const evening = new Evening(["Ann"], { bots: 5 }).deal();
  // Bots play faster once she is out.
  const isOut = ({ hand }) => hand.finished.includes(0);
  while (!isOut(evening.playUntil((view) => isOut(view) || view.hand.log.at(-1)?.type === "play").sees())) {
    const pause = nextDeadline(evening.table)?.at - evening.now;
    const { length } = evening.sees().hand.log;
    if (evening.tick()) pauses[evening.sees().hand.log[length].type].add(pause);
    else evening.answers("Ann");
  }
  expect(pauses.play.size).toBe(1);
  expect(pauses.pass).toEqual(pauses.play);
});

test("only the two players of an exchange see its cards, and the Peon sees no gift until it moves", () => {
  const evening = new Evening(SIX).deal().playUntil("tax");
  const gift = evening.sees("Ann").you.cards.slice(0, 2);
  const tribute = evening.sees("Fay").you.cards.slice(0, 2);
  evening.does("Ann", { type: "tax", cards: gift });
  expect(SIX.map((name) => evening.sees(name).you.tax)).toEqual(Array(6).fill(null));
  evening.answers("Ben");
  expect(evening.sees("Fay").you.tax).toEqual({ gave: tribute, received: gift });
  expect(evening.sees("Cat")).toMatchObject({ you: { tax: null }, hand: { log: [{ type: "taxes-paid" }] } });
});

test.each([
  ["the third Merchant", "Eve"],
  ["a Dalmuti", "Ann"],
  ["a spectator", "visitor"],
  ["the shared screen", null],
])("%s is sent the same whichever cards two Merchants exchange", (_, observer) => {
  const runs = [1, 2, 3, 4].map((seed) => {
    const evening = new Evening([...SIX, "Gus"], { settings: { merchantExchange: true }, seed });
    const heard = overhear(evening, observer);
    evening.deal().playUntil("tax").does("Cat", { type: "exchange", partner: 3 });
    evening.playUntil("play").does("Ann", { type: "play", cards: evening.sees("Ann").you.cards.slice(0, 1) });
    return { heard, tax: JSON.stringify(evening.sees("Dan").you.tax) };
  });
  expect(new Set(runs.map(({ tax }) => tax)).size).toBeGreaterThan(2);
  for (const { heard } of runs) expect(heard).toEqual(runs[0].heard);
});

test("nobody is sent the lot for the first lead while taxes could be chosen by it", () => {
  const runs = [1, 2, 3, 4].map((seed) => {
    const evening = new Evening(SIX, { settings: { firstLead: "lot" }, seed });
    const heard = overhear(evening, "Ben");
    evening.deal().playUntil("tax").answers("Ann");
    return { heard: [...heard], leader: evening.playUntil("play").waitingFor[0] };
  });
  expect(new Set(runs.map(({ leader }) => leader)).size).toBeGreaterThan(1);
  for (const { heard } of runs) expect(heard).toEqual(runs[0].heard);
});

test("no key or seat link is in any message", () => {
  const evening = new Evening();
  const heard = overhear(evening, "secret-1");
  evening.does("secret-1", { type: "join", name: "Ann" });
  evening.does("secret-2", { type: "join", name: "Ben" });
  evening.does("secret-3", { type: "claim", person: 2 });
  evening.does("secret-2", { type: "offer-seat", pass: "terces-secret" });
  expect(heard).toHaveLength(4);
  expect(heard.join()).not.toContain("secret");
});
