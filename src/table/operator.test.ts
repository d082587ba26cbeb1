import { describe, expect, test } from "vitest";
import { Evening } from "../../test/support/evening.ts";

const ALL = ["Ann", "Ben", "Cat"];

function nextWeek() {
  const evening = new Evening(ALL).deal().playUntil("play");
  const cards = ALL.map((name) => evening.sees(name).you.cards);
  evening.drops(...ALL);
  evening.wait(7 * 86_400);
  return { evening, cards };
}

function asks(evening, key, ...names) {
  evening.connects(key);
  for (const name of names) evening.does(key, { type: "claim", person: evening.idOf(name) });
  return evening.table.claims.filter((claim) => claim.key === key).map(({ id }) => id);
}

function says(evening, word) {
  const outcome = evening.input({ type: "operator", word });
  return outcome.ok ? "ok" : outcome.code;
}
const approves = (evening, claims, approve = true) =>
  says(evening, { type: "answer-claims", claims, approve });

describe("whoever runs the server", () => {
  test("gives the host and a shared tablet their cards with one word, and nobody else anything", () => {
    const { evening, cards } = nextWeek();
    const seen = [...asks(evening, "phone", "Ann"), ...asks(evening, "tablet", "Ben", "Cat")];
    asks(evening, "latecomer", "Ben");
    expect(approves(evening, seen)).toBe("ok");
    expect(evening.sees("phone").you).toMatchObject({ cards: cards[0], may: { own: true } });
    expect(evening.sees("tablet").you).toMatchObject({ cards: cards[1], others: [{ cards: cards[2] }] });
    expect(evening.sees("latecomer").you).toMatchObject({ id: null, lost: { why: "denied" } });
    expect(evening.sees("Ann").you).toMatchObject({ id: null, lent: [] });
    expect(evening.sees().room.held).toBe(false);
  });

  test("can't give one seat to two devices, and can refuse either", () => {
    const { evening } = nextWeek();
    const [first, second] = [asks(evening, "one", "Ben"), asks(evening, "two", "Ben")];
    expect(approves(evening, [...first, ...second])).toBe("no-such-claim");
    approves(evening, first, false);
    expect(evening.table.claims.map(({ id }) => id)).toEqual(second);
  });

  test("moves no seat while its owner is connected, or for ten seconds after", () => {
    const evening = new Evening(ALL).deal();
    const claims = asks(evening, "phone", "Ben");
    const tries = () => [approves(evening, claims), says(evening, { type: "seat-host", key: "laptop" })];
    expect(tries()).toEqual(["seat-in-use", "seat-in-use"]);
    evening.drops("Ann", "Ben");
    evening.wait(9);
    expect(tries()).toEqual(["seat-in-use", "seat-in-use"]);
    evening.wait(1);
    expect(tries()).toEqual(["ok", "ok"]);
    evening.connects("laptop");
    expect(evening.sees("laptop").you.may.own).toBe(true);
  });
});
