import { countsOf } from "../../rules/cards.ts";
import { calls, gifts, offers, turnMoves } from "../../rules/legality.ts";
import { isPublicMove, tradersIn } from "../../rules/log.ts";
import type { Move } from "../../rules/moves.ts";
import type { Player } from "../../rules/numbers.ts";
import { taxPairs } from "../../rules/roles.ts";
import type { View } from "../../rules/view.ts";
import type { Answer } from "./commands.ts";
import type { HandView, TableView } from "./view.ts";

/** The view that a bot or the coach would have in this browser's seat. Null for anyone not dealt in. */
export function playerView(table: TableView): View | null {
  const { hand, you, stage } = table;
  if (hand === null || you.player === null) return null;
  const traders = tradersIn(hand.log);
  return {
    me: you.player,
    rules: hand.rules,
    phase: you.canCallRevolution ? "revolution" : stage === "tax" ? "tax" : "play",
    order: hand.order,
    hand: you.cards,
    cardCounts: hand.cardCounts,
    finished: hand.finished,
    toBeat: hand.toBeat,
    history: hand.log.filter(isPublicMove),
    ...(traders && { traders: [...traders] }),
    tax: you.tax,
    legalMoves: table.waitingFor.includes(you.id!) ? movesOpen(table, hand, you.player) : [],
  };
}

/** The command that makes one of that view's legal moves. */
export function answerWith(move: Move, prompt: string): Answer {
  if (move.type === "play" || move.type === "tax") return { type: move.type, cards: move.cards, prompt };
  if (move.type === "exchange") return { type: move.type, partner: move.partner, prompt };
  return move.type === "pass"
    ? { type: "pass", prompt }
    : { type: "ready", revolution: move.type === "revolution", prompt };
}

function movesOpen({ stage, you }: TableView, hand: HandView, player: Player): Move[] {
  if (stage === "play") return turnMoves(player, countsOf(you.cards), hand.toBeat?.cards, hand.rules);
  if (stage === "tax") {
    const pair = taxPairs(hand.seats.length, hand.rules)[player];
    return pair ? gifts(player, countsOf(you.cards), pair.size) : offers(hand.seats.length);
  }
  return you.canCallRevolution ? calls(player) : [];
}
