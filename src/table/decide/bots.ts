import { easy } from "../../bots/easy.ts";
import type { Level } from "../../bots/levels.ts";
import { copyHand, type Hand } from "../../rules/hand.ts";
import { checkMove, legalMoves } from "../../rules/legality.ts";
import type { Move } from "../../rules/moves.ts";
import type { Player } from "../../rules/numbers.ts";
import { applyMove } from "../../rules/play.ts";
import { type View, viewOf } from "../../rules/view.ts";
import type { TableEvent } from "../fold/events.ts";
import { nextDeadline } from "../state/deadlines.ts";
import { isPlayedByBot, personById } from "../state/people.ts";
import { canCallRevolution, promptOf, stageOf } from "../state/prompt.ts";
import type { PersonId, Table } from "../state/table.ts";
import type { BotMove } from "../wire/commands.ts";

/** A choice that a bot must make by the next deadline. */
export interface BotTurn {
  prompt: string;
  level: Level;
  view: View;
}

/** Null leaves the choice to the table, which makes a plain move. */
export type Think = (turn: BotTurn) => Promise<Move | null> | Move | null;

const COVER_LEVEL: Level = "medium";

/** By player. Null for a person who plays for themselves. */
function levelsAt(table: Table): (Level | null)[] {
  return table.hand!.seats.map((id) => {
    const person = personById(table, id)!;
    return isPlayedByBot(person) ? (person.bot ?? COVER_LEVEL) : null;
  });
}

/** Bots' passes are shown together, along with the play that ends them. This makes the move on `state`. */
function runGoesOn(state: Hand, move: Move, levels: readonly (Level | null)[]): boolean {
  if (move.type !== "pass") return false;
  applyMove(state, move);
  return state.toBeat !== null && levels[state.turn] !== null;
}

/** Yields each choice that bots face by the next deadline, and is told what they chose. */
export function* botChoices(table: Table): Generator<BotTurn, BotMove[], Move | null> {
  const deadline = nextDeadline(table);
  const { hand } = table;
  if (deadline?.kind !== "bots-move" || hand?.chore !== null) return [];
  // All is read before the first pause, since the table may change while a bot thinks.
  const prompt = promptOf(table);
  const levels = levelsAt(table);
  const state = copyHand(hand.state);
  const players = deadline.people
    .map((id): Player => hand.seats.indexOf(id))
    .filter((player) => stageOf(table) !== "ready" || canCallRevolution(hand, player));

  const moves: BotMove[] = [];
  for (const player of players) {
    const open = legalMoves(state, player);
    const move =
      open.length > 1 ? yield { prompt, level: levels[player]!, view: viewOf(state, player) } : open[0];
    if (move?.player !== player || checkMove(state, move)) continue;
    moves.push({ prompt, move });
    if (runGoesOn(state, move, levels)) players.push(state.turn);
  }
  return moves;
}

/**
 * Whoever runs the table calls this as soon as it has changed, and thinks off its own thread, so that thinking
 * hides inside the bots' pause. It hands the moves to the next `tick`, which ignores any that are out of date.
 */
export async function planBots(table: Table, think: Think): Promise<BotMove[]> {
  const choices = botChoices(table);
  let next = choices.next();
  while (!next.done) next = choices.next(await think(next.value));
  return next.value;
}

/** What the bots that are due do, given what they planned. Where they planned nothing, they make a plain move. */
export function botsMove(table: Table, due: readonly PersonId[], planned: readonly BotMove[]): TableEvent[] {
  const hand = table.hand!;
  if (hand.chore !== null) return [{ type: "chore-done" }];
  const prompt = promptOf(table);
  const levels = levelsAt(table);
  const state = copyHand(hand.state);
  const plan = (player: Player): Move | undefined =>
    planned.find(
      ({ move, ...turn }) => turn.prompt === prompt && move.player === player && !checkMove(state, move),
    )?.move;

  const players = due.map((id): Player => hand.seats.indexOf(id));
  if (stageOf(table) === "ready")
    return players.map((player) => ({
      type: "readied",
      player,
      revolution: plan(player)?.type === "revolution",
    }));
  const events: TableEvent[] = [];
  for (const player of players) {
    const move = plan(player) ?? easy(viewOf(state, player));
    events.push({ type: "moved", move });
    if (runGoesOn(state, move, levels) && plan(state.turn)) players.push(state.turn);
  }
  return events;
}
