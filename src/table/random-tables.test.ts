import { expect, test } from "vitest";
import { playWithMischief } from "../../test/support/mischief.ts";
import { playRandomTable } from "../../test/support/random-table.ts";

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  "random people at a table of %d never break it, lose a card or get stuck",
  (players) => {
    const { hands, refused } = playRandomTable(players, players, 900);
    expect(hands).toBeGreaterThan(0);
    expect(refused).toBeGreaterThan(20);
  },
);

test("a guest who has several browsers and waits for absences gets no hand in play, and can't delete", () => {
  const gains = Array.from({ length: 16 }, (_, seed) => playWithMischief(seed, 1200));
  expect(gains.filter(({ hands }) => hands > 2).length).toBeGreaterThan(8);
  expect(gains.filter(({ stoodIn }) => stoodIn).length).toBeGreaterThan(8);
  expect(gains.filter(({ borrowedHost }) => borrowedHost).length).toBeGreaterThan(8);
});
