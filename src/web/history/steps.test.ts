import { expect, test } from "vitest";
import { dealWithJesters, Evening } from "../../../test/support/evening.ts";
import { easy } from "../../bots/easy.ts";
import { cardsOf } from "../../rules/cards.ts";
import { dealCards } from "../../rules/deal.ts";
import { applyMove, startHand } from "../../rules/play.ts";
import { playOut } from "../../rules/playout.ts";
import { seededRandom } from "../../rules/random.ts";
import { roleOf } from "../board/position.ts";
import { positionOf } from "../play/position.ts";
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

test("a replay shows the Merchants' cards moving", () => {
  const evening = new Evening([..."ABCDEF"], { settings: { merchantExchange: true } }).deal();
  evening.playUntil("tax").does("C", { type: "exchange", partner: 3 });
  const held = evening.playUntil("play").table.hand.state.counts.map(cardsOf);
  const { record } = evening.playUntil("over").finished[0];
  const drawn = stepsOf(record, null).filter(({ event }) => event.type === "drawn");
  expect(drawn.map(({ event }) => event.cards[0])).toEqual(record.lots.merchants);
  expect(drawn[1].position.open).toEqual(held);
});

const FIVE = ["Ann", "Ben", "Cat", "Dan", "Eve"];

test("each title is worn by one person at every step, and at the end everyone wears their new rank", () => {
  const evening = new Evening(FIVE).deal().playUntil(({ hand }) => hand.number > 8);
  for (const { record, summary } of evening.finished) {
    const steps = stepsOf(record, null);
    for (const { position } of steps) {
      const titles = position.order.map((player) => roleOf(position, player));
      expect(new Set(titles).size).toBe(FIVE.length);
    }
    expect(summary.finished.map((player) => roleOf(steps.at(-1).position, player)).join()).toBe(
      "greater-dalmuti,lesser-dalmuti,merchant,lesser-peon,greater-peon",
    );
  }
});

test.each(["standard", "fewest-moves"])(
  "with %s seating, a replay seats everyone as the table did",
  (seating) => {
    const evening = new Evening(FIVE, { settings: { seating } }).deal(dealWithJesters(5, 4));
    evening.does("Eve", { type: "ready", revolution: true });
    const directions = new Set();
    for (let hand = 0; hand < 8; hand++) {
      const view = evening.playUntil("play").sees("Ann");
      const { chairs, clockwise } = positionOf(view, view.you.id);
      const { record } = evening.playUntil("over").finished[hand];
      expect(stepsOf(record, view.you.player).at(-1).position).toMatchObject({ chairs, clockwise });
      directions.add(record.clockwise);
    }
    expect(evening.finished[0].summary.revolution.greater).toBe(true);
    expect(directions.has(false)).toBe(seating === "fewest-moves");
  },
);
