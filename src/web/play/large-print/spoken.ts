import type { DealtView } from "../../../table/wire/view.ts";
import { promptText } from "../turn/prompt.ts";

/** The question put to this player. The whole room hears it, so it is worded without a look at their cards. */
export function spokenText(table: DealtView): string {
  return promptText({ ...table, you: { ...table.you, cards: [], tax: null, canCallRevolution: false } });
}
