import { JESTER } from "../../rules/cards.ts";
import type { Play } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { planAfter, playedSet, setsThat } from "./plan.ts";
import { copiesIn, named, namedWith, type Reason } from "./reason.ts";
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
  const isWhole = !rest.sets.some((set) => set.cards[0] === number);

  if (led.use === "wins") {
    const others = rest.sets.filter(({ use }) => use !== "wins");
    if (others.length === 1) yield { code: "winnersFirst", kept: named(others) };
    if (!led.canFollow && isWhole) yield { code: "leadsBig", own: named([led]) };
    yield { code: "keepsLead", next: nextLead(view, play) };
  }
  if (led.use === "leads" && isWhole) {
    const own = namedWith(led, poor);
    const winner = setsThat("wins", rest).find(({ canFollow }) => canFollow);
    yield winner ? { code: "leadsThenWins", own, kept: named([winner]) } : { code: "leadsPoor", own };
  }
  const fewest = Math.min(...view.cardCounts.filter((count, player) => count > 0 && player !== view.me));
  if (fewest <= NEARLY_OUT && cards.length > fewest) yield { code: "tooMany", count: fewest };

  const backing = rest.sets.find((set) => set.cards[0]! < number && set.cards.length === cards.length);
  if (backing?.use === "wins") yield { code: "leadsBacked", kept: backing.cards };
  const slips = setsThat("slips", rest);
  if (isWhole && slips.length > 0 && number === view.hand.findLast((card) => card !== JESTER))
    yield { code: "leadsWorst", own: named(slips) };
  if (poor.length === 1 && poor[0]!.cards[0] !== number) yield { code: "lastWaits", kept: named(poor) };
  if (backing) yield { code: "leadsBacked", kept: backing.cards };
  const best = copiesIn(view.hand, view.hand[0]!);
  if (number > best[0]!) yield { code: "leadsCheap", own: best };
}
