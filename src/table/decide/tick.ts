import { easy } from "../../bots/easy.ts";
import type { Level } from "../../bots/levels.ts";
import { checkMove, legalMoves } from "../../rules/legality.ts";
import { type Move, passOf } from "../../rules/moves.ts";
import { type View, viewOf } from "../../rules/view.ts";
import type { TableEvent } from "../fold/events.ts";
import { nextDeadline } from "../state/deadlines.ts";
import { isPlayedByBot, nextHost, personById } from "../state/people.ts";
import { canCallRevolution, promptOf, stageOf } from "../state/prompt.ts";
import type { PersonId, Table, World } from "../state/table.ts";
import type { BotMove } from "../wire/commands.ts";
import { dealNextHand } from "./dealing.ts";
import type { Decision } from "./decision.ts";

/** A choice that a bot must make by the next deadline. */
export interface BotTurn {
  prompt: string;
  level: Level;
  view: View;
}

const COVER_LEVEL: Level = "medium";

/** A timer found this late ran out while the server was down, which is no player's fault. */
const DOWNTIME_MS = 5000;

/**
 * Whoever runs the table puts these to the bots, off its own thread and as soon as they appear, so that
 * thinking hides inside the bots' pause. It hands the answers to the next `tick`.
 */
export function botTurns(table: Table): BotTurn[] {
  const deadline = nextDeadline(table);
  const { hand } = table;
  if (deadline?.kind !== "bots-move" || hand?.chore !== null) return [];
  return deadline.people.flatMap((id) => {
    const player = hand.seats.indexOf(id);
    const choosing =
      stageOf(table) === "ready"
        ? canCallRevolution(hand, player)
        : legalMoves(hand.state, player).length > 1;
    const level = personById(table, id)!.bot ?? COVER_LEVEL;
    return choosing ? [{ prompt: promptOf(table), level, view: viewOf(hand.state, player) }] : [];
  });
}

export function decideTick(table: Table, moves: readonly BotMove[], { now, random }: World): Decision {
  const deadline = nextDeadline(table);
  if (deadline === null || deadline.at > now) return [];
  if (deadline.kind === "deal") return dealNextHand(table, random);
  if (deadline.kind !== "bots-move" && now - deadline.at > DOWNTIME_MS) return [{ type: "clocks-restarted" }];
  if (deadline.kind === "cover") return [{ type: "covered", person: deadline.person }];
  if (deadline.kind === "stand-in") return [{ type: "stand-in-named", person: nextHost(table, null)!.id }];
  return deadline.people.map((id) => answerFor(table, id, moves));
}

function answerFor(table: Table, id: PersonId, moves: readonly BotMove[]): TableEvent {
  const { seats, state, chore } = table.hand!;
  if (chore !== null) return { type: "chore-done" };
  const player = seats.indexOf(id);
  const prompt = promptOf(table);
  const chosen = moves.find(
    ({ move, ...turn }) => turn.prompt === prompt && move.player === player && !checkMove(state, move),
  )?.move;
  if (stageOf(table) === "ready")
    return { type: "readied", player, revolution: chosen?.type === "revolution" };
  return { type: "moved", move: chosen ?? plainMove(table, id, player) };
}

/** For a forced move, a turn that has timed out, or a bot that gave no answer. A leader never passes. */
function plainMove(table: Table, id: PersonId, player: number): Move {
  const { state } = table.hand!;
  const timedOut = !isPlayedByBot(personById(table, id)!);
  return timedOut && state.toBeat !== null ? passOf(player) : easy(viewOf(state, player));
}
