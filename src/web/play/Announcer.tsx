import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TableView } from "../../table/wire/view.ts";
import { lineText } from "../board/sentences.ts";
import gameText from "../platform/languages/en/game.json";
import { textOf } from "../platform/languages/text.ts";
import { isAsked, playerNames, promptText, taxText } from "./prompt.ts";

const LINES_KEPT = 20;

/** What has happened between two views, in the order that it should be read out. */
function announcements(before: TableView | null, after: TableView): string[] {
  const hand = after.hand!;
  const sameHand = before?.hand?.number === hand.number;
  const heard = before === null ? hand.log.length : sameHand ? before.hand!.log.length : 0;
  const names = playerNames(after);
  const tax = taxText(after);
  const askedBefore = before !== null && before.prompt === after.prompt && isAsked(before);
  return [
    !sameHand && textOf(gameText)("hand", { number: hand.number }),
    ...hand.log.slice(heard).map((line) => lineText(line, names)),
    before !== null && tax !== taxText(before) && tax,
    isAsked(after) && !askedBefore && promptText(after),
  ].filter((line) => typeof line === "string");
}

/** The one live region for the game, so that a screen reader says each thing once. */
export function Announcer({ table }: { table: TableView }): JSX.Element {
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);
  const before = useRef<TableView | null>(null);
  const lastId = useRef(0);
  useEffect(() => {
    const fresh = announcements(before.current, table).map((text) => ({ id: ++lastId.current, text }));
    before.current = table;
    if (fresh.length > 0) setLines((old) => [...old, ...fresh].slice(-LINES_KEPT));
  }, [table]);
  return (
    <div class="visually-hidden" role="log" aria-label={textOf(gameText)("announcements")}>
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
