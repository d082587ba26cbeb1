import { taxPairs } from "../../rules/roles.ts";
import type { PersonId } from "../../table/state/table.ts";
import type { DealtView } from "../../table/wire/view.ts";
import { type Position, seenFrom } from "../board/position.ts";
import { nameOf } from "../connection/company.ts";

/** What the board is to draw of a table that has been dealt. The chair of `near` is at the bottom. */
export function positionOf(
  { hand, room, you, stage, waitingFor }: DealtView,
  near: PersonId | null,
): Position {
  const { seats, rules, order, cardCounts, finished, log, draw } = hand;
  const { seated, clockwise } = room.chairs;
  const pair = taxPairs(seats.length).find(
    ({ dalmuti, peon }) => dalmuti === you.player || peon === you.player,
  );
  const partner = pair?.peon === you.player ? pair?.dalmuti : pair?.peon;
  return {
    players: seats.map((id) => {
      const { face, bot, away, covered } = room.people.find((person) => person.id === id)!;
      return { id, name: nameOf(room, id), face, bot: bot !== null, away, covered };
    }),
    ...seenFrom(seats.indexOf(near!), { seated: seated.map((id) => seats.indexOf(id)), clockwise }),
    stage,
    taxes: rules.taxes,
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
