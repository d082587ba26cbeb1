import { expect, test } from "vitest";
import { dealWithJesters, Evening } from "../../../../test/support/evening.ts";
import { courtOf } from "../../standings/court.ts";
import { ceremonyOf, finaleDelay } from "./ceremony.ts";
import { chairsFor } from "./chairs.ts";

const NAMES = ["Ann", "Ben", "Cat"];

/** The ceremony on Ann's screen, whose page opened at `arrival`. */
const onScreen = (evening, arrival, resultSeen) => ceremonyOf(evening.sees("Ann"), { arrival, resultSeen });

test("a revolution is acted out until the first card, and not again after a reload", () => {
  const evening = new Evening(NAMES).deal(dealWithJesters(3, 2));
  const arrival = evening.sees("Ann");
  expect(onScreen(evening, arrival)).toBeNull();
  evening.does("Cat", { type: "ready", revolution: true });
  evening.playUntil("play");
  expect(onScreen(evening, arrival)).toEqual({ type: "revolution", called: { player: 2, greater: true } });
  expect(onScreen(evening, evening.sees("Ann"))).toBeNull();
  evening.answers("Cat");
  expect(onScreen(evening, arrival)).toBeNull();
});

test("a coronation is acted out for those who saw the hand end, and stands finished for others", () => {
  const evening = new Evening(NAMES).deal();
  const arrival = evening.sees("Ann");
  evening.playUntil("over");
  expect(onScreen(evening, arrival)).toMatchObject({ type: "coronation", when: "live", hand: { number: 1 } });
  expect(onScreen(evening, evening.sees("Ann")).when).toBe("past");
});

test("a player who missed the result has it until they close it or answer Ready, and a watcher has not", () => {
  const evening = new Evening(NAMES).deal().playUntil("over");
  evening.does(NAMES[0], { type: "start" });
  const arrival = evening.sees("Ann");
  expect(onScreen(evening, arrival)).toMatchObject({ when: "missed", hand: { number: 1 } });
  expect(onScreen(evening, arrival, 1)).toBeNull();
  expect(ceremonyOf(evening.sees(), { arrival })).toBeNull();
  evening.answers("Ann");
  expect(onScreen(evening, arrival)).toBeNull();
});

test("the finale follows the last hand's coronation, or everyone's leaving once a hand has been played", () => {
  const evening = new Evening(NAMES).deal();
  const arrival = evening.sees();
  const delay = (since = arrival) =>
    finaleDelay(evening.sees(), ceremonyOf(evening.sees(), { arrival: since }));
  evening.drops(...NAMES);
  expect(delay()).toBeNull();
  evening.connects(...NAMES);
  evening.playUntil("over").nextHand().drops("Ann", "Ben");
  expect(delay()).toBeNull();
  evening.drops("Cat");
  expect(delay()).toBe(12_000);
  evening.connects(...NAMES);
  evening.does("Ann", { type: "last-hand", called: true });
  evening.playUntil("over");
  expect([delay(), delay(evening.sees())]).toEqual([7000, 0]);
});

test("at any table, equal points bring equal chairs, only the most a throne, and each chair has its own spot", () => {
  for (let players = 2; players <= 12; players++) {
    const people = Array.from({ length: players }, (_, id) => ({ id, name: "" }));
    // Each bit says whether someone has fewer points than the one before.
    for (let drops = 0; drops < 2 ** (players - 1); drops += players < 8 ? 1 : 37) {
      const scores = people.map(({ id }) => ({
        person: id,
        points: -people.slice(0, id).filter((above) => (drops >> above.id) & 1).length,
      }));
      const court = courtOf({ players: people, finished: [] }, scores);
      const { chairs, height } = chairsFor(court.map(({ role }) => role));
      expect(new Set(chairs.map(({ x, down }) => `${x} ${down}`)).size).toBe(players);
      expect(chairs.every(({ down, size }) => down >= 0 && down + size < height)).toBe(true);
      const seats = court.map(({ role }, place) => `${role} ${chairs[place].size}`);
      const firstOfEqual = scores.map((score) => scores.findIndex((other) => other.points === score.points));
      expect(seats).toEqual(firstOfEqual.map((place) => seats[place]));
      expect(court.map(({ role }) => role === "greater-dalmuti")).toEqual(
        firstOfEqual.map((place) => place === 0),
      );
    }
  }
});
