import type { Counts } from "../rules/cards.ts";
import { unplayedCards } from "../rules/forced.ts";
import type { View } from "../rules/view.ts";

/** How many cards of each rank the other players hold between them: the deck less my hand and all played. */
export function unseenCards({ rules, hand, history }: Pick<View, "rules" | "hand" | "history">): Counts {
  const unseen = unplayedCards(rules.highestRank, history);
  for (const card of hand) unseen[card]!--;
  return unseen;
}
