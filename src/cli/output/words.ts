// Text takes a while to load, so whatever runs before a command's work imports this lazily.
import { houseRulesIn, ordinal, titleAt } from "../../records/narration.ts";
import type { Rules } from "../../rules/options.ts";
import { columns } from "../../text/terminal.ts";
import { type Key, textIn } from "../../text/text.ts";
import english from "./reports.json" with { type: "json" };

export const t = textIn(english);

export function counted(count: number, noun: Key<typeof english.count>): string {
  return t(`count.${noun}`, { count });
}

export function rulesInWords(rules: Rules): string {
  return houseRulesIn(rules) || t("standardRules");
}

/** `cells[i][j]` is about rank `i` at the deal finishing in place `j`. */
export function transitionTable(cells: string[][]): string {
  return columns([
    [t("rankAtDeal"), ...cells.map((_, place) => ordinal(place))],
    ...cells.map((row, rank) => [titleAt(rank, cells.length), ...row]),
  ]);
}
