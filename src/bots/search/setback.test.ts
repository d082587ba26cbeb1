import { expect, test } from "vitest";
import { ranksAfter } from "../../index.ts";
import { seededRandom, shuffle } from "../../rules/random.ts";
import { setbackOf } from "./setback.ts";

test("a setback is midway between the place and the next rank, and is known as soon as the player is out", () => {
  const random = seededRandom(1);
  for (let i = 0; i < 60; i++) {
    const order = i % 3 ? [0, 1, 2, 3, 4] : [4, 3, 2, 1, 0];
    const hand = { rules: { thronesFall: i % 2 === 0 }, order, finished: shuffle([...order], random) };
    for (const [place, player] of hand.finished.entries()) {
      const justOut = { ...hand, finished: hand.finished.slice(0, place + 1) };
      expect(setbackOf(justOut, player)).toBe((place + ranksAfter(hand).indexOf(player)) / 2);
    }
  }
});
