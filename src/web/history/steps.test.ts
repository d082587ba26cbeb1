import { expect, test } from "vitest";
import { easy } from "../../bots/easy.ts";
import { cardsOf } from "../../rules/cards.ts";
import { dealCards } from "../../rules/deal.ts";
import { applyMove, startHand } from "../../rules/play.ts";
import { playOut } from "../../rules/playout.ts";
import { seededRandom } from "../../rules/random.ts";
import { stepsOf } from "./steps.ts";

test.each(["simultaneous", "peon-first"])(
  "a replay shows each Peon's cards moving, with %s taxes",
  (taxes) => {
    for (let seed = 0; seed < 20; seed++) {
      const random = seededRandom(seed);
      const record = { rules: { taxes }, players: [..."ABCDE"], deal: dealCards(5, random), moves: [] };
      playOut(startHand(record.deal, record.rules), Array(5).fill(easy), random, record.moves);
      const steps = stepsOf(record, null);
      expect(steps[0].position.open).toEqual(record.deal);

      const tributes = steps.map(({ event }) => event).filter(({ type }) => type === "tribute");
      const owed = [
        { type: "tribute", player: 4, to: 0, cards: record.deal[4].slice(0, 2) },
        { type: "tribute", player: 3, to: 1, cards: record.deal[3].slice(0, 1) },
      ];
      expect(tributes).toEqual(record.moves[0].type === "revolution" ? [] : owed);

      const hand = startHand(record.deal, record.rules);
      for (const [index, move] of record.moves.entries()) {
        applyMove(hand, move);
        const { position } = steps.findLast(({ moves }) => moves === index + 1);
        if (hand.phase !== "tax") expect(position.open).toEqual(hand.counts.map(cardsOf));
      }
    }
  },
);
