import type { Play } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { isWhole, setOf } from "./counting.ts";
import { planAfter, planOf, playedSet, setsThat, winsNow } from "./plan.ts";
import { isWild, named, namedWith, type Reason, wholeSetsThatFit } from "./reason.ts";
import { nextLead } from "./round.ts";

/** With so few cards, whoever gets the lead may go out from it. */
const FEW_CARDS = 3;

/** The most telling reason first. The play must leave me cards. */
export function* reasonsToFollow(view: View, play: Play): Generator<Reason> {
  const { cards } = play;
  const number = cards[0]!;
  const own = setOf(view.hand, number);
  const clears = isWhole(view.hand, cards);
  const rest = planAfter(view, play);
  const poor = setsThat("leads", rest).filter((set) => set.cards[0] !== number);

  if (winsNow(view, play)) {
    const next = nextLead(view, play);
    if (next.length + cards.length === view.hand.length) yield { code: "winsToGoOut", next };
    if (!clears && poor.length > 0) yield { code: "splitsToWin", own: named(poor) };
    const led = rest.sets.find((set) => set.cards[0] === next[0]);
    if (led?.use === "leads") yield { code: "winsForPoor", own: namedWith(led, poor), next };
    if (led?.canFollow === false) yield { code: "winsForBig", own: named([led]), next };
    yield { code: "winsRound", next };
  }
  if (clears && isWild(cards)) yield { code: "jesterHelps", own };
  if (clears && planOf(view, cards).leads > 0) yield { code: "savesLead", own };
  const theirs = view.cardCounts[view.toBeat!.player]!;
  if (theirs > 0 && theirs <= FEW_CARDS) yield { code: "contests", count: theirs };
  if (!clears) {
    const left = rest.sets.find((set) => set.cards[0] === number)!;
    if (left.use !== "leads") yield { code: "splitsSpare", own };
    if (!playedSet(view, own).canFollow) yield { code: "splitsPoor", own };
    return;
  }
  const fitting = wholeSetsThatFit(view);
  const worse = fitting.filter((move) => move.cards[0]! > number);
  const better = fitting.filter((move) => move.cards[0]! < number);
  if (worse.length > 0) yield { code: "playsHigh", own, kept: named(worse.slice(-1)) };
  if (better.length > 0) yield { code: "slipsCheapest", own, kept: named(better.slice(0, 2)) };
  yield { code: "slipsIn", own };
}
