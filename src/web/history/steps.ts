import type { HandRecord } from "../../records/record.ts";
import { type Step as RecordStep, stepsThrough } from "../../records/steps.ts";
import { cardsOf, countsOf } from "../../rules/cards.ts";
import { copyHand } from "../../rules/hand.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import { isReversed } from "../../rules/revolution.ts";
import { reseatReversed } from "../../rules/seating.ts";
import { exchangeOf, tradedCards } from "../../rules/taxes.ts";
import { type Occupant, openPosition, type Position, seenFrom } from "../board/position.ts";

export type Look = Pick<Occupant, "face" | "bot">;

export interface Step {
  /** Nobody chooses a Peon's tribute, or the card drawn from a Merchant, so a record holds no move for them. */
  event:
    | Move
    | { type: "deal" }
    | { type: "tribute" | "drawn"; player: Player; to: Player; cards: readonly Card[] };
  /** How many of the record's moves have been made. */
  moves: number;
  position: Position;
}

/** A legal record from the deal on. Taxes are shown changing hands one payment at a time. */
export function stepsOf(record: HandRecord, own: Player | null, looks: readonly Look[] = []): Step[] {
  const { deal, house, clockwise = true, moves, players } = record;
  const occupants = players.map((name, id) => ({ id, name, ...looks[id] }));
  const held = deal.map(countsOf);
  const paid = new Set<Player>();
  const steps: Step[] = [];
  const ranked: Player[] = [...players.keys()];
  const atDeal = { seated: clockwise ? ranked : ranked.toReversed(), clockwise };
  const overturned = reseatReversed(house?.seating ?? "standard", atDeal, ranked.toReversed());

  function show({ hand, log, index }: RecordStep, event: Step["event"], to?: Player): void {
    if ("cards" in event) {
      for (const card of event.cards) {
        held[event.player]![card]!--;
        if (to !== undefined) held[to]![card]!++;
      }
    }
    const open = held.map(cardsOf);
    const position = openPosition(copyHand(hand), [...log], occupants, own);
    steps.push({
      event,
      moves: index,
      position: {
        ...position,
        ...seenFrom(own ?? 0, isReversed(hand.order) ? overturned : atDeal),
        open,
        cardCounts: open.map(({ length }) => length),
      },
    });
  }

  for (const step of stepsThrough(record)) {
    const move = moves[step.index - 1];
    show(
      step,
      move ?? { type: "deal" },
      move?.type === "tax" ? exchangeOf(step.hand, move.player)!.peon : undefined,
    );
    for (const { peon, dalmuti, tribute } of step.hand.exchanges) {
      if (tribute === null || paid.has(peon)) continue;
      paid.add(peon);
      show(step, { type: "tribute", player: peon, to: dalmuti, cards: tribute }, dalmuti);
    }
    for (const { from, to, card } of tradedCards(step.hand)) {
      if (paid.has(from)) continue;
      paid.add(from);
      show(step, { type: "drawn", player: from, to, cards: [card] }, to);
    }
  }
  return steps;
}
