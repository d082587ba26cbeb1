import { useMemo } from "preact/hooks";
import type { DealtView } from "../../../table/wire/view.ts";
import { roundsOf } from "../../board/rounds.ts";
import { persisted } from "../../storage/first-schema.ts";

/** A pass asked for ahead: at the next turn, or at every turn of this round. */
export type Queued = "turn" | "round";

export interface Queue {
  of(table: DealtView): Queued | undefined;
  set(table: DealtView, queued: Queued | undefined): void;
}

/** Enough for a full table and more, in two tabs. */
const KEPT = 24;
const entries = persisted("queued-passes");

/** The queue outlasts a reload. `handId` tells apart the hands and tries that share one address. */
export function useQueue(handId?: string): Queue {
  return useMemo(() => {
    const roundOf = ({ hand, you }: DealtView): string =>
      `${handId ?? location.hash} ${you.id} ${hand.number}.${roundsOf(hand.log).length}`;
    const of: Queue["of"] = (table) => new Map(entries.value).get(roundOf(table));
    return {
      of,
      set(table, queued) {
        if (queued === of(table)) return;
        const round = roundOf(table);
        const others = entries.value.filter(([other]) => other !== round).slice(1 - KEPT);
        entries.value = queued ? [...others, [round, queued]] : others;
      },
    };
  }, [handId]);
}
