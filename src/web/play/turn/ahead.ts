import type { DealtView, SeatView } from "../../../table/wire/view.ts";
import { ownPerson } from "../../connection/company.ts";

/** In a break, the hand to come as if it had just been dealt. Otherwise, and for a device with no part in it, the view itself. */
export function viewAhead(table: DealtView): DealtView {
  const { room, hand, you } = table;
  const { nextDeal, lineup: seats } = room;
  if (!nextDeal || ![you, ...you.others].some(({ id }) => seats.includes(id!))) return table;
  const seatAhead = ({ id, next }: SeatView): SeatView => ({
    id,
    player: seats.includes(id!) ? seats.indexOf(id!) : null,
    tax: null,
    cards: next?.cards ?? [],
    canCallRevolution: next?.canCallRevolution ?? false,
  });
  return {
    ...table,
    stage: nextDeal.faceDown ? "deal" : "ready",
    hand: {
      number: hand.number + 1,
      rules: nextDeal.rules,
      seats,
      draw: null,
      order: [...seats.keys()],
      cardCounts: nextDeal.cardCounts,
      finished: [],
      toBeat: null,
      log: [],
      points: null,
    },
    you: { ...you, next: undefined, ...seatAhead(you), others: you.others.map(seatAhead) },
  };
}

/** Nobody on this device has to answer in this break. The last to answer keep their cards, since the hand begins at once. */
export function awaitsOthers(views: DealtView[]): boolean {
  const { waitingFor, room } = views[0]!;
  if (room.paused || views.every((view) => ownPerson(view)?.covered)) return true;
  return waitingFor.length > 0 && !views.some(({ you }) => waitingFor.includes(you.id!));
}
