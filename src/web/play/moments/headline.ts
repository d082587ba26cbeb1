import { rankAtDeal } from "../../../rules/revolution.ts";
import { type HandSummary, ranksOf } from "../../../table/state/summary.ts";
import type { PersonId } from "../../../table/state/table.ts";

export interface Headline {
  code: "streak" | "keeps" | "revolutionary" | "rags" | "fall" | "ends" | "firstCrown" | "takes";
  /** The new Greater Dalmuti, and the one who was at the deal. */
  name: string;
  other: string;
  count?: number;
}

const LONG_REIGN = 3;

const winnerOf = ({ players, finished }: HandSummary): PersonId => players[finished[0]!]!.id;

/** How many hands in a row this person had won before the hand of this number. Null if some are not known. */
function winsBefore(number: number, person: PersonId, earlier: readonly HandSummary[]): number | null {
  if (number === 1) return 0;
  const before = earlier.find((hand) => hand.number === number - 1);
  if (!before) return null;
  if (winnerOf(before) !== person) return 0;
  const wins = winsBefore(before.number, person, earlier);
  return wins === null ? null : wins + 1;
}

/** The most telling thing that is true of a hand's end. Where `earlier` has gaps, it claims nothing that rests on them. */
export function headlineOf(hand: HandSummary, earlier: readonly HandSummary[]): Headline {
  const { players, finished, revolution, number } = hand;
  const winner = finished[0]!;
  const names = { name: players[winner]!.name, other: players[0]!.name };
  // A throne that was drawn or inherited counts for nothing, as in the honours.
  const reign = winsBefore(number, players[0]!.id, earlier);
  if (rankAtDeal(winner) === 0)
    return reign ? { code: "streak", count: reign + 1, ...names } : { code: "keeps", ...names };
  if (revolution?.player === winner) return { code: "revolutionary", ...names };
  if (rankAtDeal(winner) === players.length - 1) return { code: "rags", ...names };
  if (reign && reign >= LONG_REIGN) return { code: "ends", count: reign, ...names };
  if (rankAtDeal(ranksOf(hand).at(-1)!) === 0) return { code: "fall", ...names };
  const past = earlier.filter((other) => other.number < number);
  const reigned = past.some(
    (other) =>
      [winnerOf(other), other.players[0]!.id].includes(winnerOf(hand)) ||
      (other.revolution?.greater && other.players.at(-1)!.id === winnerOf(hand)),
  );
  return { code: number > 2 && past.length === number - 1 && !reigned ? "firstCrown" : "takes", ...names };
}
