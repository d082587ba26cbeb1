import { faceFor } from "../../table/state/people.ts";
import type { HandSummary, Participant } from "../../table/state/summary.ts";
import type { PersonId } from "../../table/state/table.ts";
import type { PersonView } from "../../table/wire/view.ts";

/** Who someone is, wherever the past is shown. */
export type Recall = (id: PersonId) => Required<Participant>;

/** People go by the name and face that they have now or, once the table has forgotten them, had in their last hand. */
export function recallFrom(hands: readonly HandSummary[], people: readonly PersonView[]): Recall {
  const latest = new Map([...hands.flatMap(({ players }) => players), ...people].map((one) => [one.id, one]));
  const known: Required<Participant>[] = [];
  const withFacesFirst = [...latest.values()].sort(
    (a, b) => Number(a.face === undefined) - Number(b.face === undefined),
  );
  // An old summary has no faces. Its people get those that their names would bring, and nobody else's.
  for (const { id, name, face = faceFor(known, name), bot = null } of withFacesFirst)
    known.push({ id, name, face, bot });
  return (id) => known.find((person) => person.id === id) ?? { id, name: "", face: 0, bot: null };
}

/** The hand, with everyone in it as they are recalled. A bot keeps the level that it played at. */
export function recalled(hand: HandSummary, recall: Recall): HandSummary {
  return { ...hand, players: hand.players.map(({ id, bot }) => ({ ...recall(id), ...(bot && { bot }) })) };
}
