import type { DealtView } from "../../../table/wire/view.ts";
import { viewAhead } from "../turn/ahead.ts";
import { promptText } from "../turn/prompt.ts";

/** The question put to this player. The whole room hears it, so it is worded without a look at their cards. */
export function spokenText(view: DealtView): string {
  const table = viewAhead(view);
  return promptText({ ...table, you: { ...table.you, cards: [], tax: null, canCallRevolution: false } });
}
