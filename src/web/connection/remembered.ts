import { useEffect } from "preact/hooks";
import { humans } from "./company.ts";
import { knownTables, listTable, unlistTable } from "./known-tables.ts";
import { ownFace } from "./own-name.ts";
import type { NewSocketConnection } from "./socket.ts";

/** Keeps the table's entry on the home page up to date, and brings one's own face to a new table. */
export function useRemembered({ code, view, ending, outside, send }: NewSocketConnection): void {
  const table = view.value;
  const seated = table !== null && table.you.id !== null;
  const hand = table?.hand?.number ?? 0;
  const gone = ending.value === "deleted" || ending.value === "unknown" || outside.value?.why === "removed";
  useEffect(() => {
    if (gone) unlistTable(code);
    if (gone || !seated) return;
    const face = ownFace.peek();
    if (face !== null && !knownTables.peek().some((known) => known.code === code))
      void send({ type: "face", face });
    listTable({ code, hand, playedAt: Date.now(), names: humans(table.room).map(({ name }) => name) });
  }, [gone, seated, hand, table?.room]);
}
