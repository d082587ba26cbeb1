import type { PersonId } from "../../table/state/table.ts";
import type { DealtView } from "../../table/wire/view.ts";
import { type Position, seenFrom } from "../board/position.ts";
import { nameOf } from "../connection/company.ts";
import { taxPartner } from "./turn/tax.ts";

/** What the board is to draw of a table that has been dealt. The chair of `near` is at the bottom. */
export function positionOf(
  { hand, room, you, stage, waitingFor }: DealtView,
  near: PersonId | null,
): Position {
  const { seats, rules, order, cardCounts, finished, log, draw } = hand;
  const { seated, clockwise } = room.chairs;
  const partner = taxPartner(hand, you.player);
  return {
    players: seats.map((id) => {
      const { face, bot, away, covered } = room.people.find((person) => person.id === id)!;
      return { id, name: nameOf(room, id), face, bot: bot !== null, away, covered };
    }),
    ...seenFrom(seats.indexOf(near!), { seated: seated.map((id) => seats.indexOf(id)), clockwise }),
    stage,
    rules,
    order,
    cardCounts,
    finished,
    log,
    awaited: stage === "over" ? [] : waitingFor.map((id) => seats.indexOf(id)),
    own: you.player,
    draw,
    paid:
      you.tax && partner !== undefined ? { [you.player!]: you.tax.gave, [partner]: you.tax.received } : {},
  };
}
