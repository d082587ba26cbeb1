import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { TableView } from "../../../table/wire/view.ts";
import { roundsOf } from "../../board/rounds.ts";
import { persisted } from "../../platform/storage.ts";

/** A pass asked for ahead: at the next turn, or at every turn of this round. */
export type Queued = "turn" | "round";

export interface Queue {
  of(table: TableView): Queued | undefined;
  set(table: TableView, queued: Queued | undefined): void;
}

type Entries = [round: string, queued: Queued][];

/** Enough for a full table and more, in two tabs. */
const KEPT = 24;
const lasting = persisted("queued-passes");

function roundOf({ hand, you }: TableView): string {
  return `${location.hash} ${you.id} ${hand!.number}.${roundsOf(hand!.log).length}`;
}

/** A table's queue outlasts a reload. A guided hand starts afresh at the same address, so its queue must not. */
export function useQueue(guided: boolean): Queue {
  return useMemo(() => {
    const entries = guided ? signal<Entries>([]) : lasting;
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
  }, [guided]);
}
