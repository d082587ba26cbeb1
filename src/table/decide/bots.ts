import type { Level } from "../../bots/levels.ts";
import { passInPublic } from "../../rules/forced.ts";
import { copyHand } from "../../rules/hand.ts";
import { checkMove, legalMoves } from "../../rules/legality.ts";
import type { Move } from "../../rules/moves.ts";
import type { Player } from "../../rules/numbers.ts";
import { applyMove } from "../../rules/play.ts";
import { type View, viewOf } from "../../rules/view.ts";
import type { TableEvent } from "../fold/events.ts";
import { nextDeadline } from "../state/deadlines.ts";
import { isPlayedByBot, levelOf, personById } from "../state/people.ts";
import { canCallRevolution, promptOf, stageOf } from "../state/prompt.ts";
import type { PersonId, Table } from "../state/table.ts";
import type { BotMove } from "../wire/commands.ts";

/** A choice that a bot must make by the next deadline. */
export interface BotTurn {
  prompt: string;
  level: Level;
  view: View;
}

/** Null if the bot could not think. The table then waits: no other bot plays under its name. */
export type Think = (turn: BotTurn) => Promise<Move | null> | Move | null;

const COVER_LEVEL: Level = "medium";

/** By player. Null for a person who plays for themselves. */
function levelsAt(table: Table): (Level | null)[] {
  return table.hand!.seats.map((id) => {
    const person = personById(table, id)!;
    return isPlayedByBot(person) ? (levelOf(person) ?? COVER_LEVEL) : null;
  });
}

/** Yields each choice that bots face by the next deadline, and is told what they chose. One unanswered, and none move. */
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
    if (move?.player !== player || checkMove(state, move)) return [];
    moves.push({ prompt, move });
    if (move.type !== "pass") continue;
    // Bots' passes are shown together, along with the play that ends them.
    applyMove(state, move);
    for (const forced of passInPublic(state)) moves.push({ prompt, move: forced });
    if (state.toBeat !== null && levels[state.turn] !== null) players.push(state.turn);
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

/** What the bots that are due do. If their plan lacks a choice they do nothing, and whoever runs the table plans again. */
export function botsMove(table: Table, due: readonly PersonId[], planned: readonly BotMove[]): TableEvent[] {
  const { chore, seats } = table.hand!;
  if (chore !== null) return [{ type: "chore-done" }];
  const plannedFor = ({ prompt, view }: BotTurn): Move | null =>
    planned.find((plan) => plan.prompt === prompt && plan.move.player === view.me)?.move ?? null;
  const choices = botChoices(table);
  let next = choices.next();
  const hasChoice = !next.done;
  while (!next.done) next = choices.next(plannedFor(next.value));
  const moves = next.value.map(({ move }) => move);
  if (hasChoice && moves.length === 0) return [];
  if (stageOf(table) !== "ready") return moves.map((move) => ({ type: "moved", move }));
  const caller = moves.find(({ type }) => type === "revolution")?.player;
  return due
    .map((id): Player => seats.indexOf(id))
    .map((player) => ({ type: "readied", player, revolution: player === caller }));
}
