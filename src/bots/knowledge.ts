import { type Counts, cardsOf, countsOf, noCounts } from "../rules/cards.ts";
import type { Hand } from "../rules/hand.ts";
import { passedIn } from "../rules/passes.ts";
import { taxPairs } from "../rules/roles.ts";
import type { View } from "../rules/view.ts";
import type { Certainties } from "./endings/runs.ts";
import { cardsLeft, playersLeft } from "./position.ts";
import { unseenCards } from "./unseen.ts";

export function certaintiesOf(view: View): Certainties {
  const { me, rules, hand, cardCounts } = view;
  return { me, rules, passed: passedIn(view), held: countsOf(hand), unseen: unseenCards(view), cardCounts };
}

/** False where a hand was set up with part of the deck, as in a lesson: the unseen cards are then too many. */
export function isAccountedFor(view: View): boolean {
  return cardsOf(unseenCards(view)).length === cardsLeft(view) - view.hand.length;
}

/** The whole position, if only two players are left: the other holds all that I have not seen. */
export function endingOf(view: View): Hand | null {
  const left = playersLeft(view);
  if (view.phase !== "play" || left.length !== 2 || !isAccountedFor(view)) return null;
  const counts = view.order.map(noCounts);
  for (const player of left) counts[player] = player === view.me ? countsOf(view.hand) : unseenCards(view);
  return handInPlay(view, counts);
}

/** The view with these cards for everyone. Only my own taxes are known, so all other exchanges are forgotten. */
export function handInPlay(view: View, counts: Counts[]): Hand {
  const { me, rules, order, cardCounts, toBeat, finished, history, tax } = view;
  const pair =
    tax && taxPairs(order.length, rules).find(({ dalmuti, peon }) => me === dalmuti || me === peon);
  const [tribute, gift] = pair?.dalmuti === me ? [tax?.received, tax?.gave] : [tax?.gave, tax?.received];
  return {
    rules,
    phase: "play",
    order: [...order],
    counts,
    cardCounts: [...cardCounts],
    turn: me,
    toBeat: toBeat && { type: "play", ...toBeat },
    finished: [...finished],
    history: [...history],
    exchanges: pair ? [{ ...pair, tribute: tribute!, gift: gift! }] : [],
    trade: null,
    passed: passedIn(view),
    lots: null,
  };
}
