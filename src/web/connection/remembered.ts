import { useEffect, useRef } from "preact/hooks";
import { humans } from "./company.ts";
import { listTable, unlistTable } from "./known-tables.ts";
import type { SocketConnection } from "./socket.ts";

/** Keeps the table's entry on the home page up to date. Returns whether this page has held a seat. */
export function useRemembered({ code, view, ending }: SocketConnection): boolean {
  const hadSeat = useRef(false);
  const table = view.value;
  const seated = table !== null && table.you.id !== null;
  const hand = table?.hand?.number ?? 0;
  const gone = ending.value === "deleted" || ending.value === "unknown";
  hadSeat.current ||= seated;
  useEffect(() => {
    if (gone) unlistTable(code);
    else if (seated)
      listTable({ code, hand, playedAt: Date.now(), names: humans(table.room).map(({ name }) => name) });
  }, [gone, seated, hand, table?.room]);
  return hadSeat.current;
}
