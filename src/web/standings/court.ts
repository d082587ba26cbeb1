import { MAX_PLAYERS } from "../../rules/options.ts";
import { climbOf, rankAtDeal } from "../../rules/revolution.ts";
import { type Role, roleAt } from "../../rules/roles.ts";
import { type HandSummary, ranksOf } from "../../table/state/summary.ts";
import type { PersonId } from "../../table/state/table.ts";
import type { GameView } from "../../table/wire/view.ts";

export interface Score {
  person: PersonId;
  points: number;
}

export interface Courtier {
  id: PersonId;
  /** The chair that they start in, and what they wear there. */
  from: number;
  was: Role;
  role: Role;
  climb?: number;
  points?: number;
}

/** The final scores of a game, best first. Someone who finished none of its hands has none. */
export function finalScores(ended: GameView | null): Score[] {
  return ended?.standings.filter(({ hands }) => hands > 0) ?? [];
}

/**
 * Who ends up in each chair: by the new ranks or, given the scores of a game that ended with this hand, by those.
 * Equal points bring the same role, which is the best of those that they span.
 */
export function courtOf(hand: HandSummary, scores: readonly Score[]): Courtier[] {
  const { players } = hand;
  if (scores.length === 0)
    return ranksOf(hand).map((player, place, ranks) => ({
      id: players[player]!.id,
      from: rankAtDeal(player),
      was: roleAt(rankAtDeal(player), players.length),
      role: roleAt(place, players.length),
      climb: climbOf(player, ranks),
    }));
  const seated = scores.slice(0, MAX_PLAYERS);
  const dealtAt = ({ person }: Score): number => players.findIndex(({ id }) => id === person);
  // Whoever missed this hand starts among the Merchants.
  const startsAt = (score: Score): number => (dealtAt(score) < 0 ? (players.length - 1) / 2 : dealtAt(score));
  const before = seated.toSorted((a, b) => startsAt(a) - startsAt(b));
  return seated.map((score) => ({
    id: score.person,
    from: before.indexOf(score),
    was: dealtAt(score) < 0 ? "merchant" : roleAt(dealtAt(score), players.length),
    role: roleAt(scores.filter(({ points }) => points > score.points).length, scores.length),
    points: score.points,
  }));
}
