import { cardsOf, deckCounts } from "../../src/rules/cards.ts";
import type { Hand } from "../../src/rules/hand.ts";
import { type Play, playOf } from "../../src/rules/moves.ts";
import { startHand } from "../../src/rules/play.ts";
import { type View, viewOf } from "../../src/rules/view.ts";

/** Player 0's view, on turn, when the rest of the deck has been played. Any set to beat is the last player's. */
export function lateView(cards: number[][], toBeat?: number[]): View {
  const player = cards.length - 1;
  const played = deckCounts(12);
  for (const card of [...cards.flat(), ...(toBeat ?? [])]) played[card]!--;
  const top: Play | null = toBeat ? { player, type: "play", cards: toBeat } : null;
  const history = [...cardsOf(played).map((card) => playOf(player, card, 1, 0)), ...(top ? [top] : [])];
  const hand: Hand = { ...startHand(cards, { taxes: "none" }), phase: "play", turn: 0, toBeat: top, history };
  return viewOf(hand, 0);
}
