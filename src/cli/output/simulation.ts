import type { Rules } from "../../rules/options.ts";
import { columns, printableName } from "../../text/terminal.ts";
import { counted, rulesInWords, t, transitionTable } from "./words.ts";

export function summary(
  options: Rules & { players: number; hands: number; seed: number },
  transitions: number[][],
  names: string[],
  meanPlaces: number[],
): string {
  const { players, hands, seed } = options;
  const places = names.map((name, person) => [printableName(name), meanPlaces[person]!.toFixed(2)]);
  return [
    t("simulate", { hands: counted(hands, "hand"), players, seed, rules: rulesInWords(options) }),
    transitionTable(transitions.map((row) => row.map((count) => `${((100 * count) / hands).toFixed(1)}%`))),
    columns([[t("player"), t("meanPlace")], ...places]),
  ].join("\n\n");
}
