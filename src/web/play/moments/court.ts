import type { Rank } from "../../../rules/numbers.ts";
import { MAX_PLAYERS } from "../../../rules/options.ts";
import { climbOf, rankAtDeal } from "../../../rules/revolution.ts";
import type { HandSummary } from "../../../table/state/summary.ts";
import type { PersonId } from "../../../table/state/table.ts";
import type { GameView } from "../../../table/wire/view.ts";

export interface Courtier {
  id: PersonId;
  name: string;
  /** The chair that they start in. */
  from: Rank;
  climb?: number;
  points?: number;
}

/** Who ends up in each chair: by the order of going out or, after the last hand of a game, by its standings. */
export function courtOf({ players, finished }: HandSummary, ended: GameView | undefined): Courtier[] {
  if (!ended)
    return finished.map((player) => ({
      ...players[player]!,
      from: rankAtDeal(player),
      climb: climbOf(player, finished),
    }));
  const standings = ended.standings.slice(0, MAX_PLAYERS);
  const dealtAt = (person: PersonId): number => players.findIndex(({ id }) => id === person);
  const before = standings.toSorted((a, b) => dealtAt(a.person) - dealtAt(b.person));
  return standings.map((standing) => ({
    id: standing.person,
    name: standing.name,
    from: before.indexOf(standing),
    points: standing.points,
  }));
}
