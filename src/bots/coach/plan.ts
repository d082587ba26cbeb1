import { cardsOf, JESTER } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import type { View } from "../../rules/view.ts";
import type { Prospects } from "../network/prospects.ts";
import { prospectsOf } from "../network/trained-clues.ts";
import { keptAfter } from "../position.ts";
import { chanceNow } from "./chances.ts";
import { setOf, setsOf } from "./counting.ts";

/** A set will probably win its round, or can be slipped in on somebody's worse set, or has to be led. */
export type Use = "wins" | "slips" | "leads";

export interface PlannedSet {
  /** All my cards of one number, and any Jesters that they need. */
  cards: Card[];
  use: Use;
  /** That nobody holds a set to follow it, as the cards lie now. */
  chance: number;
  /** The others probably hold a set that it could follow. A winner without one keeps a lead, but can't gain one. */
  canFollow: boolean;
}

export interface Plan {
  /** The best number first. */
  sets: PlannedSet[];
  /** How often I have to get the lead in order to go out. */
  leads: number;
}

/** From this chance on, a set wins three rounds in four or more: better cards go before it does, and people pass. */
export const PROBABLY = 0.2;
/** A set can be slipped in if the others are expected to hold this many worse sets of its size. */
const ENOUGH_OPENINGS = 1.5;

/** The hand as a strong player sees it, or those of its cards that are given. */
export function planOf(view: View, cards: readonly Card[] = view.hand): Plan {
  const prospects = prospectsOf(view);
  const groups = setsOf(cards);
  placeJesters(groups, setOf(cards, JESTER).length, prospects);
  const sets = groups.map((set) => planned(set, prospects.wins(set[0]!, set.length), prospects));
  // Winners that can't follow hand their lead on, so all of them together need only one.
  const leads = setsThat("leads", { sets }).length || Number(sets.some(({ canFollow }) => !canFollow));
  return { sets, leads };
}

/** The plan for the cards that a move leaves me. */
export const planAfter = (view: View, move: Move): Plan => planOf(view, cardsOf(keptAfter(view, move)));

/** A set as it stands if I play it in this round. */
export function playedSet(view: View, cards: readonly Card[]): PlannedSet {
  return planned([...cards], chanceNow(view, cards), prospectsOf(view));
}

/** Whether the move is a play that will probably win this round. */
export const winsNow = (view: View, move: Move): boolean =>
  move.type === "play" && chanceNow(view, move.cards) >= PROBABLY;

export const setsThat = (use: Use, { sets }: Pick<Plan, "sets">): PlannedSet[] =>
  sets.filter((set) => set.use === use);

function planned(cards: Card[], chance: number, prospects: Prospects): PlannedSet {
  const canFollow = prospects.openings(cards[0]!, cards.length) >= ENOUGH_OPENINGS;
  return { cards, use: chance >= PROBABLY ? "wins" : canFollow ? "slips" : "leads", chance, canFollow };
}

/**
 * Adds Jesters to the only set, or to those that they make winners.
 * As in the guide, a good set gets one only to run for home.
 */
function placeJesters(sets: Card[][], jesters: number, prospects: Prospects): void {
  if (jesters === 0) return;
  if (sets.length === 0) sets.push([]);
  if (sets.length === 1) {
    sets[0]!.push(...Array<Card>(jesters).fill(JESTER));
    return;
  }
  const chanceOf = (set: Card[], more: number): number => prospects.wins(set[0]!, set.length + more);
  const canRunHome = sets.filter((set) => chanceOf(set, 0) < PROBABLY).length <= jesters + 1;
  const helped = canRunHome ? sets : sets.slice(-2);
  let left = jesters;
  for (let more = 1; more <= left; ) {
    const [best] = helped
      .filter((set) => chanceOf(set, 0) < PROBABLY && chanceOf(set, more) >= PROBABLY)
      .sort((a, b) => chanceOf(b, more) - chanceOf(b, 0) - (chanceOf(a, more) - chanceOf(a, 0)));
    if (best) {
      best.push(...Array<Card>(more).fill(JESTER));
      left -= more;
    } else more++;
  }
}
