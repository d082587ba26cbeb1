import { expect, test } from "vitest";
import { lateView } from "../../test/support/ending.ts";
import { yardstick } from "../../training/yardstick.ts";
import { dealCards } from "../rules/deal.ts";
import { copyHand, waitingFor } from "../rules/hand.ts";
import { applyMove, startHand } from "../rules/play.ts";
import { chooseMove, playOut } from "../rules/playout.ts";
import { seededRandom } from "../rules/random.ts";
import { viewOf } from "../rules/view.ts";
import { easy } from "./easy.ts";
import { winsByForce } from "./endings/perfect.ts";
import { expert } from "./expert.ts";
import { medium } from "./medium.ts";
import { cardsLeft, playersLeft } from "./position.ts";
import { instinct, placeAfter } from "./search/instinct.ts";

/** Every choice in some hands that a bot plays, with the hand itself. */
function* choices(bot, hands, sizes) {
  const random = seededRandom(4);
  for (let i = 0; i < hands; i++) {
    const hand = startHand(dealCards(sizes[i % sizes.length], random));
    while (hand.phase !== "over") {
      const view = viewOf(hand, waitingFor(hand)[0]);
      if (view.phase === "play" && view.legalMoves.length > 1) yield { hand, view };
      applyMove(hand, chooseMove(hand, view.me, bot, random));
    }
  }
}

test.each([
  [[6, 8, 10, 12, 12], [7, 7, 8], ["8"]],
  [
    [5, 8, 12, 12],
    [5, 11, 11, 11, 12],
    ["5", "12,12"],
  ],
  [[9, 9, 9, 9], [3, 8, 8], ["9,9,9,9"]],
])("holding %j against %j, the expert leads one of %j", (mine, theirs, winners) => {
  expect(winners).toContain(String(expert(lateView([mine, theirs])).cards));
});

test("with more players the expert finds a run, and keeps the Jester for the set that needs it", () => {
  const view = lateView([
    [1, 6, 6, 12, 13],
    [4, 4, 9],
    [2, 10, 11],
  ]);
  expect(["1", "6,6,13"]).toContain(String(expert(view).cards));
});

test("the expert, its quick form and medium go out whenever they can", () => {
  let chances = 0;
  for (const { view } of choices(easy, 300, [2, 3, 4, 6, 8, 12])) {
    const out = view.legalMoves.find(({ cards }) => cards?.length === view.hand.length);
    if (!out) continue;
    chances++;
    for (const bot of [expert, instinct, medium]) expect(bot(view)).toBe(out);
  }
  expect(chances).toBeGreaterThan(500);
});

test("with two players left the expert keeps every forced win, where the yardstick throws some", () => {
  const met = { thrown: 0, thirdPlayersSet: 0 };
  for (const { hand, view } of choices(yardstick, 250, [3, 4, 6])) {
    if (playersLeft(hand).length > 2 || cardsLeft(hand) > 20) continue;
    if (!view.legalMoves.some((move) => winsByForce(hand, move))) continue;
    expect(winsByForce(hand, expert(view))).toBe(true);
    if (!winsByForce(hand, yardstick(view))) met.thrown++;
    if (hand.finished.includes(hand.toBeat?.player)) met.thirdPlayersSet++;
  }
  for (const count of Object.values(met)) expect(count).toBeGreaterThan(5);
});

test("where search overrules the network, its move places better with the cards as they really lie", () => {
  const gains = [];
  for (const { hand, view } of choices(instinct, 200, [4, 6])) {
    if (playersLeft(hand).length === 2 || cardsLeft(hand) > 20) continue;
    const [quick, searched] = [instinct(view), expert(view)];
    if (quick !== searched)
      gains.push(placeAfter(copyHand(hand), quick) - placeAfter(copyHand(hand), searched));
  }
  expect(gains.length).toBeGreaterThan(40);
  expect(gains.reduce((sum, gain) => sum + gain) / gains.length).toBeGreaterThan(0.05);
});

test("the expert plays a hand that was set up with a few cards, and chooses only among the moves offered", () => {
  const narrowed = (view) => {
    const legalMoves = view.legalMoves.slice(1);
    const move = expert({ ...view, legalMoves });
    expect(legalMoves).toContain(move);
    return move;
  };
  const random = seededRandom(1);
  for (const deal of [
    [
      [3, 3, 9, 12],
      [4, 8, 8],
      [5, 7, 7, 11],
    ],
    dealCards(4, random),
  ])
    expect(
      playOut(
        startHand(deal, { taxes: "none" }),
        deal.map(() => narrowed),
        random,
      ),
    ).toHaveLength(deal.length);
});
