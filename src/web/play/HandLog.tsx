import "./hand-log.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { DealtView } from "../../table/wire/view.ts";
import { Sentence } from "../board/Sentence.tsx";
import { entriesOf, entryText } from "../board/sentences.ts";
import { shown } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/game.ts";
import { playerNames, taxText } from "./turn/prompt.ts";

/** Who played what in this hand. */
export function HandLog({ table }: { table: DealtView }): JSX.Element {
  const { log, number } = table.hand;
  const names = playerNames(table);
  // Wording the whole log at every move would hold up taps on a slow phone.
  const worded = useMemo<JSX.Element[]>(() => [], [shown.value, number, names.join(), table.you.id]);
  const entries = entriesOf(log);
  // The last may be a run of passes that has grown.
  worded.splice(Math.max(0, Math.min(worded.length, entries.length) - 1));
  for (const entry of entries.slice(worded.length)) {
    const { type } = entry[0]!;
    worded.push(
      <p key={worded.length} class={`log-${type}`}>
        <Sentence names={names}>{entryText(entry, names)}</Sentence> {type === "taxes-paid" && taxText(table)}
      </p>,
    );
  }
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // It has no size in a dialog that has yet to open, or beside a narrow table.
    const observer = new ResizeObserver(() => frame.current!.scrollTo(0, frame.current!.scrollHeight));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, [log.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <section ref={frame} class="hand-log" aria-label={t("log.title")} tabIndex={0}>
      {log.length === 0 && <p class="soft">{t("log.empty")}</p>}
      {[...worded]}
    </section>
  );
}
