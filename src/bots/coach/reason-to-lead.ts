import { JESTER } from "../../rules/cards.ts";
import type { Play } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { isWhole } from "./counting.ts";
import { planAfter, playedSet, setsThat } from "./plan.ts";
import { named, namedWith, type Reason } from "./reason.ts";
import { nextLead } from "./round.ts";

/** With so few cards, somebody may go out on the next set that fits. */
const NEARLY_OUT = 2;

/** The most telling reason first. The play must leave me cards. */
export function* reasonsToLead(view: View, play: Play): Generator<Reason> {
  const { cards } = play;
  const number = cards[0]!;
  const led = playedSet(view, cards);
  const rest = planAfter(view, play);
  const poor = setsThat("leads", rest);
  const clears = isWhole(view.hand, cards);

  if (led.use === "wins") {
    const others = rest.sets.filter(({ use }) => use !== "wins");
    if (others.length === 1) yield { code: "winnersFirst", kept: named(others) };
    if (!led.canFollow && clears) yield { code: "leadsBig", own: named([led]) };
    yield { code: "keepsLead", next: nextLead(view, play) };
  }
  // Only a set of the same size can win this round back without a split.
  const backing = rest.sets.find((set) => set.cards[0]! < number && set.cards.length === cards.length);
  if (led.use === "leads" && clears) {
    const own = namedWith(led, poor);
    yield backing?.use === "wins"
      ? { code: "leadsThenWins", own, kept: backing.cards }
      : { code: "leadsPoor", own };
  }
  const fewest = Math.min(...view.cardCounts.filter((count, player) => count > 0 && player !== view.me));
  if (fewest <= NEARLY_OUT && cards.length > fewest) yield { code: "tooMany", count: fewest };
  if (backing?.use === "wins") yield { code: "leadsBacked", kept: backing.cards };
  const slips = setsThat("slips", rest);
  if (clears && slips.length > 0 && number === view.hand.findLast((card) => card !== JESTER))
    yield { code: "leadsWorst", own: named(slips) };
  if (poor.length === 1 && poor[0]!.cards[0] !== number) yield { code: "lastWaits", kept: named(poor) };
  if (backing) yield { code: "leadsBacked", kept: backing.cards };
}
