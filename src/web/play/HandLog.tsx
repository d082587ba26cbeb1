import "./hand-log.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { DealtView } from "../../table/wire/view.ts";
import { Sentence } from "../board/Sentence.tsx";
import { lineText } from "../board/sentences.ts";
import { shown } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/game.ts";
import { playerNames, taxText } from "./turn/prompt.ts";

/** Who played what in this hand. */
export function HandLog({ table }: { table: DealtView }): JSX.Element {
  const { log, number } = table.hand;
  const names = playerNames(table);
  // Wording the whole log at every move would hold up taps on a slow phone.
  const worded = useMemo<JSX.Element[]>(() => [], [shown.value, number, names.join(), table.you.id]);
  worded.splice(log.length);
  for (const line of log.slice(worded.length)) {
    worded.push(
      <p key={worded.length} class={`log-${line.type}`}>
        <Sentence names={names}>{lineText(line, names)}</Sentence>{" "}
        {line.type === "taxes-paid" && taxText(table)}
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
