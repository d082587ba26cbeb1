import { type Counts, deckCounts } from "../rules/cards.ts";
import type { View } from "../rules/view.ts";

/** How many cards of each rank the other players hold between them: the deck less my hand and all played. */
export function unseenCards({ rules, hand, history }: Pick<View, "rules" | "hand" | "history">): Counts {
  const unseen = deckCounts(rules.highestRank);
  for (const card of hand) unseen[card]!--;
  for (const move of history) {
    if (move.type === "play") for (let i = 0; i < move.cards.length; i++) unseen[move.cards[i]!]!--;
  }
  return unseen;
}
