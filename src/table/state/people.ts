import { MAX_PLAYERS } from "../../rules/options.ts";
import { withNewcomer } from "../../rules/ranking.ts";
import type { Claim, Person, PersonId, Table } from "./table.ts";

/** Players and those waiting for a seat. Spectators are not counted. */
export const MAX_PEOPLE = 40;

export function personById(table: Table, id: PersonId | null): Person | undefined {
  return table.people.find((person) => person.id === id);
}

export function personByKey(table: Table, key: string | null): Person | undefined {
  return key === null ? undefined : table.people.find((person) => person.key === key);
}

/** A human who is at the table right now. */
export function isPresent(person: Person): boolean {
  return person.bot === null && person.status !== "left" && person.awaySince === null;
}

export function isPlayedByBot(person: Person): boolean {
  return person.bot !== null || person.covered || person.status !== "playing";
}

/** Whoever has the host's controls. */
export function actingHost(table: Table): PersonId | null {
  return table.standIn ?? table.host;
}

/** False for someone who has only just walked in, and might be a stranger who found the table empty. */
export function isKnown({ host, hand }: Table, { id }: Person): boolean {
  return id === host || (hand?.seats.includes(id) ?? true);
}

/** Who should take over the host's controls: the longest at the table, of those present if any are. */
export function nextHost(table: Table, leaving: PersonId | null): Person | undefined {
  const humans = table.people.filter(
    ({ id, bot, status }) => id !== leaving && bot === null && status !== "left",
  );
  const present = humans.filter(isPresent);
  return present.find((person) => isKnown(table, person)) ?? present[0] ?? humans[0];
}

/** Who would be dealt in now, by rank. In the lobby the draw has yet to rank them. */
export function lineup(table: Table): PersonId[] {
  const willing = table.people.filter(({ status, missedDeal }) => status === "playing" && !missedDeal);
  const { hand } = table;
  if (hand === null) {
    const humansFirst = willing.toSorted((a, b) => Number(a.bot !== null) - Number(b.bot !== null));
    return humansFirst.slice(0, MAX_PLAYERS).map(({ id }) => id);
  }

  const { phase, finished, order } = hand.state;
  let ranking = (phase === "over" ? finished : order).flatMap((player) =>
    willing.filter(({ id }) => id === hand.seats[player]),
  );
  const newcomers = willing.filter(({ id }) => !hand.seats.includes(id));
  for (const newcomer of newcomers) {
    if (ranking.length === MAX_PLAYERS && newcomer.bot === null) {
      const lowestBot = ranking.findLast(({ bot }) => bot !== null);
      ranking = ranking.filter((person) => person !== lowestBot);
    }
    if (ranking.length < MAX_PLAYERS) ranking = withNewcomer(ranking, newcomer);
  }
  return ranking.map(({ id }) => id);
}

/** The seat's owner and the host may answer. For the host's own seat, any player may. */
export function mayAnswer(table: Table, me: Person, { person }: Claim): boolean {
  const host = actingHost(table);
  return (
    me.id === person || (isKnown(table, me) && (me.id === host || person === host || person === table.host))
  );
}
