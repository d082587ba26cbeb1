import type { View } from "./view.ts";

type Seen = Pick<View, "rules" | "cardCounts" | "history">;

/** A hand's `passed`, worked out from what everyone has seen: a bit for each player who is bound by a pass. */
export function passedIn({ rules, cardCounts, history }: Seen): number {
  if (rules.passing !== "binding") return 0;
  const left = cardCounts.slice();
  for (const move of history) if (move.type === "play") left[move.player]! += move.cards.length;
  let passed = 0;
  let last = -1;
  for (const move of history) {
    if (move.type === "pass") passed |= 1 << move.player;
    else if (move.type === "play") {
      last = move.player;
      left[last]! -= move.cards.length;
    }
    if (left.every((cards, player) => cards === 0 || player === last || passed & (1 << player))) passed = 0;
  }
  return passed;
}
