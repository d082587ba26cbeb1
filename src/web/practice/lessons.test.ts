import { expect, test } from "vitest";
import { passInPublic } from "../../rules/forced.ts";
import { passOf } from "../../rules/moves.ts";
import { startHand, tryMove } from "../../rules/play.ts";
import { LESSONS } from "./lessons.ts";

test("in the lesson of a whole hand, the table's passes fit the script and leave every step to the learner", () => {
  const { deal, taxes, player, steps, script } = LESSONS[0];
  const hand = startHand(deal, { taxes });
  const ofLearner = () => hand.history.filter((move) => move.player === player);
  while (ofLearner().length < steps.length) {
    const cards = script[hand.history.length - ofLearner().length];
    const scripted = cards?.length ? { player: hand.turn, type: "play", cards } : passOf(hand.turn);
    expect(tryMove(hand, hand.turn === player ? steps[ofLearner().length].move : scripted)).toBe(null);
    expect(passInPublic(hand).map((pass) => pass.player)).not.toContain(player);
  }
  expect(hand.finished[0]).toBe(player);
});
