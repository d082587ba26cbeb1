import { expect, test } from "vitest";
import { playRandomTable } from "../../test/support/random-table.ts";

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  "random people at a table of %d never break it, lose a card or get stuck",
  (players) => {
    const { hands, refused } = playRandomTable(players, players, 900);
    expect(hands).toBeGreaterThan(0);
    expect(refused).toBeGreaterThan(20);
  },
);
