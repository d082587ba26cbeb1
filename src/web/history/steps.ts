import type { HandRecord } from "../../records/record.ts";
import { cardsOf, countsOf } from "../../rules/cards.ts";
import { copyHand } from "../../rules/hand.ts";
import { applyInPublic, type LogLine } from "../../rules/log.ts";
import { type Move, tidyMove } from "../../rules/moves.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import { startHand } from "../../rules/play.ts";
import { isReversed } from "../../rules/revolution.ts";
import { reseatReversed } from "../../rules/seating.ts";
import { exchangeOf } from "../../rules/taxes.ts";
import { type Occupant, openPosition, type Position, seenFrom } from "../board/position.ts";

export type Look = Pick<Occupant, "face" | "bot">;

export interface Step {
  /** A Peon has no choice, so a record holds no move for their tribute. */
  event: Move | { type: "deal" } | { type: "tribute"; player: Player; to: Player; cards: readonly Card[] };
  /** How many of the record's moves have been made. */
  moves: number;
  position: Position;
}

/** A legal record from the deal on. Taxes are shown changing hands one payment at a time. */
export function stepsOf(
  { deal, rules, house, clockwise = true, moves, players }: HandRecord,
  own: Player | null,
  looks: readonly Look[] = [],
): Step[] {
  const hand = startHand(deal, rules);
  const occupants = players.map((name, id) => ({ id, name, ...looks[id] }));
  const held = deal.map(countsOf);
  const log: LogLine[] = [];
  const paid = new Set<Player>();
  const steps: Step[] = [];
  const ranked: Player[] = [...players.keys()];
  const atDeal = { seated: clockwise ? ranked : ranked.toReversed(), clockwise };
  const overturned = reseatReversed(house?.seating ?? "standard", atDeal, ranked.toReversed());
  let made = 0;

  function show(event: Step["event"], to?: Player): void {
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
      moves: made,
      position: {
        ...position,
        ...seenFrom(own ?? 0, isReversed(hand.order) ? overturned : atDeal),
        open,
        cardCounts: open.map(({ length }) => length),
      },
    });
  }

  function showTributes(): void {
    for (const { peon, dalmuti, tribute } of hand.exchanges) {
      if (tribute === null || paid.has(peon)) continue;
      paid.add(peon);
      show({ type: "tribute", player: peon, to: dalmuti, cards: tribute }, dalmuti);
    }
  }

  show({ type: "deal" });
  showTributes();
  for (const move of moves) {
    log.push(...applyInPublic(hand, tidyMove(move)));
    made++;
    show(move, move.type === "tax" ? exchangeOf(hand, move.player)!.peon : undefined);
    showTributes();
  }
  return steps;
}
