import { MAX_PLAYERS } from "../../rules/options.ts";
import { nextRanking, ranksAfter } from "../../rules/ranking.ts";
import { REFRESH_MS } from "./people.ts";
import type { Person, PersonId, Table } from "./table.ts";

/** Who has the better right to a seat when there are too few: those present, those away, then bots. */
function byRight(a: Person, b: Person): number {
  const right = ({ bot, awaySince }: Person): number => (bot !== null ? 2 : Number(awaySince !== null));
  return right(a) - right(b);
}

/** Who would be dealt in now, by rank. In the lobby the draw has yet to rank them. */
export function lineup(table: Table): PersonId[] {
  const willing = table.people.filter(({ status, missedDeal }) => status === "playing" && !missedDeal);
  const { hand } = table;
  if (hand === null) {
    const seated = willing.toSorted(byRight).slice(0, MAX_PLAYERS);
    const humansFirst = willing.toSorted((a, b) => Number(a.bot !== null) - Number(b.bot !== null));
    return humansFirst.filter((person) => seated.includes(person)).map(({ id }) => id);
  }

  const { phase, order } = hand.state;
  let staying = (phase === "over" ? ranksAfter(hand.state) : order).flatMap((player) =>
    willing.filter(({ id }) => id === hand.seats[player]),
  );
  // Someone who dropped out only as the hand ended, or since, may just be refreshing their page.
  const isGone = ({ awaySince, covered }: Person): boolean =>
    awaySince !== null && (covered || (phase === "over" && awaySince + REFRESH_MS <= table.promptedAt));
  const arrivals: Person[] = [];
  for (const arrival of willing.filter(({ id }) => !hand.seats.includes(id)).sort(byRight)) {
    if (staying.length + arrivals.length === MAX_PLAYERS && arrival.bot === null) {
      const makesRoom =
        staying.findLast(({ bot }) => bot !== null) ??
        (arrival.awaySince === null ? staying.findLast(isGone) : undefined);
      staying = staying.filter((person) => person !== makesRoom);
    }
    if (staying.length + arrivals.length < MAX_PLAYERS) arrivals.push(arrival);
  }
  return nextRanking(
    staying.map(({ id }) => id),
    arrivals.sort((a, b) => a.id - b.id).map(({ id, fromBottom }) => ({ who: id, fromBottom })),
  );
}
