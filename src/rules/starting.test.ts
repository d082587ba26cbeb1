import { expect, test } from "vitest";
import { dealCards, drawForRanks, seededRandom, startHand } from "../index.ts";

const random = seededRandom(1);

test.each([
  [() => dealCards(1, random), "2 to 12 players, not 1"],
  [() => dealCards(6, random, 9), "highestRank is one of 12, 11, 10, not 9"],
  [() => drawForRanks(13, random), "2 to 12 players, not 13"],
  [() => startHand([[1, 2]]), "2 to 12 players, not 1"],
  [
    () => startHand([[1], [2]], { taxes: "double" }),
    "taxes is one of simultaneous, peon-first, none, not double",
  ],
  [() => startHand([[1], []]), "deal[1] must hold one or more cards"],
  [() => startHand([[14], [2]]), "deal[0] must hold one or more cards from 1 to 13"],
])("a game that cannot be played is refused with the cause (%#)", (start, cause) => {
  expect(start).toThrow(cause);
});
