import { isSameCards } from "../../rules/cards.ts";
import { isPublicMove } from "../../rules/log.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { applyEntry } from "../../table/fold/fold.ts";
import { newTable } from "../../table/state/table.ts";
import type { TableView } from "../../table/wire/view.ts";
import type { Connection } from "../connection/connection.ts";
import { LOCAL_KEY, localConnection } from "../connection/local.ts";
import type { Lesson } from "./lessons.ts";

const OTHERS = ["Alda", "Bruno"];

/** A real table with a chosen deal, kept only in memory. */
export function openLesson(lesson: Lesson, name: string): Connection {
  const table = newTable();
  applyEntry(table, {
    at: Date.now(),
    events: [
      { type: "joined", name, key: LOCAL_KEY, bot: null },
      ...OTHERS.map((name) => ({ type: "joined", name, key: null, bot: "easy" }) as const),
      { type: "configured", settings: { taxes: lesson.taxes, pace: "slow" } },
      { type: "dealt", seats: [2, 3].toSpliced(lesson.player, 0, 1), deal: lesson.deal, draw: null },
    ],
  });
  return localConnection(
    {
      change: async (step) => ({ table, outcome: step(table) }),
      hands: async () => [],
      record: async () => null,
      close() {},
    },
    async ({ view }) => scripted(lesson, view),
  );
}

function scripted({ script, player }: Lesson, { history, legalMoves }: View): Move {
  const next = script[history.filter((move) => move.player !== player).length];
  return (
    legalMoves.find((move) => "cards" in move && isSameCards(move.cards, next ?? [])) ?? legalMoves.at(-1)!
  );
}

export function stepsTaken({ hand, you }: TableView): number {
  const moves = hand!.log.filter((line) => isPublicMove(line) && line.player === you.player);
  return moves.length + Number(you.tax !== null);
}
