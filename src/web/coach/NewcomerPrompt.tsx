import "./advice.css";
import type { JSX } from "preact";
import type { TableView } from "../../table/wire/view.ts";
import t from "../platform/languages/texts/learn.ts";
import { roleName, wordCards } from "../platform/languages/words.ts";
import { IconButton } from "../ui/Button.tsx";
import { tipFor } from "./tip.ts";

/** Tells a newcomer what their position asks of them. */
export function NewcomerPrompt({
  table,
  onClose,
}: {
  table: TableView;
  onClose(): void;
}): JSX.Element | null {
  const tip = tipFor(table);
  if (tip === null) return null;
  const text = t(`prompt.${tip.code}`, {
    count: "count" in tip ? tip.count : undefined,
    cards: "cards" in tip && tip.cards && wordCards(tip.cards),
    toBeat: "toBeat" in tip && wordCards(tip.toBeat),
    role: "role" in tip && roleName(tip.role),
  });
  return (
    <aside class="advice" aria-label={t("options.prompts")}>
      <p>{text}</p>
      <IconButton icon="close" label={t("prompt.off")} onClick={onClose} />
    </aside>
  );
}
