import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PersonId } from "../../../table/state/table.ts";
import type { DealtView, TableView } from "../../../table/wire/view.ts";
import { stored } from "../../storage/first-schema.ts";
import {
  type CurtainEvent,
  curtainAfter,
  curtainAtLoad,
  nextBy,
  type Owner,
  ownerAfter,
  shownBy,
} from "./curtain.ts";

const LEAVINGS = ["visibilitychange", "pagehide", "popstate"];

export interface HandOver {
  /** The view of the person whose cards are on screen. Without one, the curtain is down. */
  shown: DealtView | undefined;
  /** The view of the person who is to look next. */
  next: DealtView | undefined;
  lift(person: PersonId): void;
  drop(): void;
  /** Hides the cards from the instant of a move, and brings them back if it is refused. */
  moved(done: Promise<boolean>): void;
}

function ownerAt(tableId: string | undefined): Owner {
  return tableId === undefined ? "new" : stored(`device/${tableId}`).read();
}

function keepOwner(tableId: string | undefined, owner: Owner): void {
  if (tableId !== undefined && owner !== ownerAt(tableId)) stored(`device/${tableId}`).write(owner);
}

/** A device's people also change in the lobby and at the door, where there is no game screen to see it. */
export function useWatchedOwner(tableId: string, table: TableView | null): void {
  useLayoutEffect(() => {
    if (table) keepOwner(tableId, ownerAfter(ownerAt(tableId), table));
  }, [table?.you]);
}

/** Tells the curtain what happens in the page. Nothing is kept of a table without an id. */
export function useHandOver(
  tableId: string | undefined,
  views: DealtView[],
  automatic: DealtView | undefined,
): HandOver {
  const drawn = useRef(useMemo(() => curtainAtLoad(ownerAt(tableId)), []));
  const [, redraw] = useState({});
  // The latest view counts before anything is drawn, so that no frame shows cards that it should hide.
  const curtain = curtainAfter(drawn.current, { type: "seen", views, automatic, at: Date.now() });
  useLayoutEffect(() => {
    drawn.current = curtain;
  });
  useLayoutEffect(() => keepOwner(tableId, curtain.owner), [curtain.owner]);

  function tell(event: CurtainEvent): void {
    const before = drawn.current;
    drawn.current = curtainAfter(before, event);
    if (drawn.current !== before) redraw({});
  }
  const drop = (): void => tell({ type: "dropped" });
  useEffect(() => {
    for (const leaving of LEAVINGS) addEventListener(leaving, drop, true);
    return () => {
      for (const leaving of LEAVINGS) removeEventListener(leaving, drop, true);
    };
  }, []);

  const shown = shownBy(curtain);
  return {
    shown,
    next: nextBy(curtain),
    lift: (person) => tell({ type: "tapped", person }),
    drop,
    async moved(done) {
      tell({ type: "answered", at: Date.now() });
      if (!(await done)) tell({ type: "refused", person: shown!.you.id!, at: Date.now() });
    },
  };
}
