import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { DealtView } from "../../table/wire/view.ts";
import t from "../platform/languages/texts/game.ts";
import { announcements, canWait } from "./announcements.ts";

const LINES_KEPT = 20;
/** A run of passes is taken to be over once it has stood still this long. */
const RUN_MS = 1000;

interface AnnouncerProps {
  /** What it says stays in the page, so on a shared device give it the public view. */
  table: DealtView;
  /** The question put to the player is being answered for them, or a guide has put its own. */
  unasked?: boolean;
}

/** The live region for the game, so that a screen reader says each thing once. */
export function Announcer({ table, unasked = false }: AnnouncerProps): JSX.Element {
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);
  const before = useRef<DealtView | null>(null);
  const lastId = useRef(0);
  function say(): void {
    const fresh = announcements(before.current, table, unasked).map((text) => ({
      id: ++lastId.current,
      text,
    }));
    before.current = table;
    if (fresh.length > 0) setLines((old) => [...old, ...fresh].slice(-LINES_KEPT));
  }
  useEffect(() => {
    if (!canWait(before.current, table, unasked)) return say();
    const timer = setTimeout(say, RUN_MS);
    return () => clearTimeout(timer);
  }, [table]);
  return (
    <div class="visually-hidden announcer" role="log" aria-label={t("announcements")}>
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
