import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { DealtView } from "../../table/wire/view.ts";
import { lineText } from "../board/sentences.ts";
import t from "../platform/languages/texts/game.ts";
import { linesSince } from "./moments/lines.ts";
import { handTitle, isAsked, playerNames, promptText, taxText } from "./turn/prompt.ts";

const LINES_KEPT = 20;

/** What has happened between two views, in the order that it should be read out. */
function announcements(before: DealtView | null, after: DealtView, unasked: boolean): string[] {
  const { number } = after.hand;
  const names = playerNames(after);
  const tax = taxText(after);
  const askedBefore = before !== null && before.prompt === after.prompt && isAsked(before);
  return [
    before?.hand.number !== number && handTitle(after),
    ...(before ? linesSince(before, after) : []).map((line) => lineText(line, names)),
    before !== null && tax !== taxText(before) && tax,
    isAsked(after) && !askedBefore && !unasked && promptText(after),
  ].filter((line) => typeof line === "string");
}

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
  useEffect(() => {
    const fresh = announcements(before.current, table, unasked).map((text) => ({
      id: ++lastId.current,
      text,
    }));
    before.current = table;
    if (fresh.length > 0) setLines((old) => [...old, ...fresh].slice(-LINES_KEPT));
  }, [table]);
  return (
    <div class="visually-hidden announcer" role="log" aria-label={t("announcements")}>
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
