import { useEffect } from "preact/hooks";
import { playerView } from "../../../table/wire/player-view.ts";
import type { DealtView } from "../../../table/wire/view.ts";
import { act } from "../../connection/act.ts";
import type { GameConnection } from "../../connection/connection.ts";
import { optionsOf } from "./options.ts";
import { pauseBefore } from "./pauses.ts";
import { isAlone, isAsked, isNeeded } from "./prompt.ts";
import type { Queue } from "./queue.ts";

const RETRY_MS = 4000;

export function mustPass(table: DealtView): boolean {
  const moves = isAsked(table) ? playerView(table)?.legalMoves : undefined;
  return moves?.length === 1 && moves[0]!.type === "pass";
}

function isNoDecision(table: DealtView, queue: Queue): boolean {
  const { stage, hand, you } = table;
  if (!isNeeded(table)) return false;
  if (stage === "ready") return isAlone(table) && !you.canCallRevolution;
  if (stage !== "play" || hand.toBeat === null) return false;
  if (queue.of(table)) return true;
  return optionsOf(table).forcedPasses.value && mustPass(table);
}

/** Answers for whoever on this device has nothing to decide, and gives their view while that answer is due. */
export function useAutomatic(
  connection: GameConnection,
  views: DealtView[],
  queue: Queue,
): DealtView | undefined {
  const due = views.find((view) => isNoDecision(view, queue));
  const online = connection.online.value;
  useEffect(() => {
    if (!due || !online) return;
    const type = due.stage === "ready" ? "ready" : "pass";
    let timer = setTimeout(
      async function answer() {
        timer = setTimeout(answer, RETRY_MS);
        const done = await act(connection, { type, prompt: due.prompt, as: due.you.id! });
        if (done && queue.of(due) === "turn") queue.set(due, undefined);
      },
      pauseBefore(due, isAlone(due)),
    );
    return () => clearTimeout(timer);
  }, [due?.prompt, online]);
  return due;
}
