import { easy } from "../../bots/easy.ts";
import { passOf } from "../../rules/moves.ts";
import { viewOf } from "../../rules/view.ts";
import type { TableEvent } from "../fold/events.ts";
import { nextDeadline } from "../state/deadlines.ts";
import { lineup } from "../state/lineup.ts";
import { personById } from "../state/people.ts";
import { stageOf } from "../state/prompt.ts";
import { nextHost } from "../state/seats.ts";
import type { PersonId, Table, World } from "../state/table.ts";
import type { BotMove } from "../wire/commands.ts";
import { botsMove } from "./bots.ts";
import { configure } from "./configure.ts";
import { dealTo, shuffleFor } from "./dealing.ts";
import type { Decision } from "./decision.ts";

/** A timer found this late ran out while the server was down, which is no player's fault. */
const DOWNTIME_MS = 5000;

export function decideTick(table: Table, moves: readonly BotMove[], { now, random }: World): Decision {
  const deadline = nextDeadline(table);
  if (deadline === null || deadline.at > now) return [];
  const costsSomeone = ["time-up", "cover", "stand-in", "claim-opens"].includes(deadline.kind);
  if (costsSomeone && now - deadline.at > DOWNTIME_MS) return [{ type: "clocks-restarted" }];
  switch (deadline.kind) {
    case "new-rules":
      return configure(table, {});
    case "carry-on":
      return [{ type: "carried-on" }];
    case "shuffle":
      return [shuffleFor(table, random)];
    case "deal": {
      const people = lineup(table);
      const unready = people.filter((id) => personById(table, id)!.bot === null && !table.ready.includes(id));
      return dealTo(table, people, unready, random);
    }
    case "bots-move":
      return botsMove(table, deadline.people, moves);
    case "time-up":
      return deadline.people.flatMap((person) => [{ type: "timed-out", person }, answerFor(table, person)]);
    case "cover":
      return [{ type: "covered", person: deadline.person }];
    case "stand-in":
      return [{ type: "stand-in-named", person: nextHost(table, null)!.id }];
    case "claim-opens":
      return [{ type: "claim-opened", claim: deadline.claim }];
  }
}

/** The least that keeps the game going when someone's time is up. A leader never passes. */
function answerFor(table: Table, id: PersonId): TableEvent {
  const { seats, state, chore } = table.hand!;
  if (chore !== null) return { type: "chore-done" };
  const player = seats.indexOf(id);
  if (stageOf(table) === "ready") return { type: "readied", player, revolution: false };
  return { type: "moved", move: state.toBeat ? passOf(player) : easy(viewOf(state, player)) };
}
