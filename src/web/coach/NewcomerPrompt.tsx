import type { JSX } from "preact";
import type { TableView } from "../../table/wire/view.ts";
import t from "../platform/languages/texts/learn.ts";
import { wordCards } from "../platform/languages/words.ts";
import { tipFor } from "./tip.ts";

interface NewcomerPromptProps {
  table: TableView;
  /** The usual line, for when there is nothing to explain. */
  children: JSX.Element;
}

/** Tells a newcomer what their position asks of them. */
export function NewcomerPrompt({ table, children }: NewcomerPromptProps): JSX.Element {
  const tip = tipFor(table);
  if (tip === null) return children;
  const text = t(`prompt.${tip.code}`, {
    count: "count" in tip ? tip.count : undefined,
    cards: "cards" in tip && tip.cards && wordCards(tip.cards),
    toBeat: "toBeat" in tip && wordCards(tip.toBeat),
  });
  return <span class="status-prompt">{text}</span>;
}
