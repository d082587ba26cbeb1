import { useEffect, useRef, useState } from "preact/hooks";
import type { PersonId } from "../../../table/state/table.ts";
import type { TableView } from "../../../table/wire/view.ts";
import { isNeeded } from "./prompt.ts";
import { nextToLook } from "./sharing.ts";

/** After a wait this long, the device may have been put down or passed on. */
const STILL_HELD_MS = 15_000;

export interface HandOver {
  /** The view of the person whose cards are on screen. Without one, the curtain is down. */
  shown: TableView | undefined;
  /** The view of the person who is to look next. */
  next: TableView | undefined;
  lift(person: PersonId): void;
  drop(): void;
  /** Hides the cards from the instant of a move, and brings them back if it is refused. */
  moved(done: Promise<boolean>): void;
}

interface Hold {
  person: PersonId;
  /** They asked to look out of turn. */
  looking?: boolean;
  /** The prompt that they have answered. */
  answered?: string;
}

/** Whose cards a device shows. Who holds it is kept in memory only, so a reload finds the curtain down. */
export function useHandOver(views: TableView[], automatic: TableView | undefined): HandOver {
  const hold = useRef<Hold | null>(null);
  const [, redraw] = useState({});
  const setHold = (next: Hold | null): void => {
    hold.current = next;
    redraw({});
  };
  const drop = (): void => setHold(null);
  const { stage, prompt } = views[0]!;
  const needsCards = stage === "ready" || stage === "tax" || stage === "play";
  const asked = views.filter((view) => needsCards && isNeeded(view) && view !== automatic);
  const next = nextToLook(asked, hold.current?.person ?? null);
  if (stage === "over" || (next && next.you.id !== hold.current?.person)) hold.current = null;

  const held = hold.current;
  const moving = next !== undefined && held?.answered === prompt;
  const lifted = held && !moving && (next || held.looking);
  const shown = views.length === 1 ? views[0] : views.find(({ you }) => lifted && you.id === held.person);

  useEffect(() => {
    if (!held || shown) return;
    const timer = setTimeout(drop, STILL_HELD_MS);
    return () => clearTimeout(timer);
  }, [held, !shown]);
  useEffect(() => {
    const leavings = ["visibilitychange", "pagehide", "popstate"];
    for (const leaving of leavings) addEventListener(leaving, drop, true);
    return () => {
      for (const leaving of leavings) removeEventListener(leaving, drop, true);
    };
  }, []);

  return {
    shown,
    next: moving ? undefined : next,
    lift: (person) => setHold({ person, looking: !next }),
    drop,
    moved(done) {
      if (!held) return;
      const { person } = held;
      setHold({ person, answered: prompt });
      void done.then((ok) => ok || (hold.current?.person === person && setHold({ person })));
    },
  };
}
