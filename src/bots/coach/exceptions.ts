import type { Move, Play } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { prospectsOf } from "../network/trained-clues.ts";
import { breachOf } from "./breach.ts";
import { backerOf, isPlain, isWhole, worseSets } from "./counting.ts";
import { guided } from "./guided.ts";
import { planAfter, planOf, playedSet, setsThat, winsNow } from "./plan.ts";
import { isWild, named, type Reason } from "./reason.ts";
import { nextLead } from "./round.ts";

/** Where a move goes against the strategy guide: what the guide would do, and what is different here. */
export function exceptionFor(view: View, move: Move): Reason | undefined {
  if (view.phase !== "play") return undefined;
  const usual = guided(view);
  const breach = breachOf(view, move, usual);
  // Holding a Jester back is no breach, though the guide would spend it.
  const holdsJester = move.type === "pass" && usual.type === "play" && isWild(usual.cards);
  // To lead the worst set, or to keep a set whole, is the guide's advice too.
  if (!holdsJester && (!breach || breach.code === "noWayBack" || breach.code === "missedSplit"))
    return undefined;
  return { ...(differences(view, move, usual).next().value ?? { code: "exceptPlain" }), usual };
}

/** The most telling first, and each holds only where those before it do not. */
function* differences(view: View, move: Move, usual: Move): Generator<Reason> {
  if (winsNow(view, move) && !winsNow(view, usual)) yield { code: "exceptWins", next: nextLead(view, move) };
  if (usual.type === "pass" && isPlain(view.hand, move)) yield { code: "exceptSpare", own: move.cards };
  if (usual.type !== "play" || !isWhole(view.hand, usual.cards)) return;
  const number = usual.cards[0]!;
  if (move.type === "play" && move.cards[0] === number) return;
  const kept = planAfter(view, move).sets.find(({ cards }) => cards[0] === number);
  if (kept?.use === "wins") yield { code: "exceptLater" };
  if (move.type === "pass" && worseSets(view.hand, number) > 1) yield { code: "exceptEarly" };
  if (move.type === "play" && !view.toBeat && move.cards[0]! < number && isWhole(view.hand, move.cards))
    yield* differencesOfLeads(view, move, usual);
}

function* differencesOfLeads(view: View, lead: Play, usual: Play): Generator<Reason> {
  const prospects = prospectsOf(view);
  const openings = ({ cards }: Play): number => prospects.openings(cards[0]!, cards.length);
  if (playedSet(view, usual.cards).canFollow && openings(lead) < openings(usual))
    yield { code: "exceptHarder", own: named([lead]) };
  const winsBack = ({ cards }: Play): boolean => {
    const backer = backerOf(view.hand, cards);
    return backer !== undefined && planOf(view, backer).sets[0]!.use === "wins";
  };
  if (winsBack(lead) && !winsBack(usual))
    yield { code: "exceptBacked", kept: backerOf(view.hand, lead.cards)! };
  if (setsThat("leads", planAfter(view, lead)).some(({ cards }) => cards[0] === usual.cards[0]))
    yield { code: "exceptLast" };
}
