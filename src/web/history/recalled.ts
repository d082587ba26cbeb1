import { faceFor, newcomer } from "../../table/state/people.ts";
import type { HandSummary, Participant } from "../../table/state/summary.ts";
import { newTable, type PersonId } from "../../table/state/table.ts";
import type { PersonView } from "../../table/wire/view.ts";

/** Who someone is, wherever the past is shown. */
export type Recall = (id: PersonId) => Required<Participant>;

/** People go by the name and face that they have now or, once the table has forgotten them, had in their last hand. */
export function recallFrom(hands: readonly HandSummary[], people: readonly PersonView[]): Recall {
  const latest = new Map([...hands.flatMap(({ players }) => players), ...people].map((one) => [one.id, one]));
  const table = newTable();
  const withFacesFirst = [...latest.values()].sort(
    (a, b) => Number(a.face === undefined) - Number(b.face === undefined),
  );
  // An old summary has no faces. Its people get those that their names would bring, and nobody else's.
  for (const { id, name, face = faceFor(table, name), bot = null } of withFacesFirst)
    table.people.push({ ...newcomer(id), name, face, bot });
  return (id) => {
    const { name, face, bot } = table.people.find((person) => person.id === id) ?? newcomer(id);
    return { id, name, face, bot };
  };
}

/** The hand, with everyone in it as they are recalled. */
export function recalled(hand: HandSummary, recall: Recall): HandSummary {
  return { ...hand, players: hand.players.map(({ id }) => recall(id)) };
}
