import type { LogLine } from "../../rules/log.ts";
import type { Move } from "../../rules/moves.ts";
import { isGreaterRevolution } from "../../rules/revolution.ts";
import { roleAt } from "../../rules/roles.ts";
import t from "../platform/languages/texts/game.ts";
import { listOf, roleName, wordCards } from "../platform/languages/words.ts";

/** A line of the log. `names` are by player. */
export function lineText(line: LogLine | Move, names: readonly string[]): string {
  if (line.type === "taxes-paid") {
    const [name, partner] = line.traders?.map((player) => names[player]) ?? [];
    return line.traders
      ? `${t("log.taxes-paid")} ${t("log.traded", { name, partner })}`
      : t("log.taxes-paid");
  }
  const name = names[line.player];
  switch (line.type) {
    case "play":
    case "tax":
      return t(`log.${line.type}`, { name, cards: wordCards(line.cards) });
    case "exchange":
      return line.partner === null
        ? t("log.noOffer", { name })
        : t("log.offer", { name, partner: names[line.partner] });
    case "went-out": {
      const { place, rank = place } = line;
      const role = roleName(roleAt(rank, names.length));
      if (rank > place) return t("log.falls", { name, role });
      return t(place === names.length - 1 ? "log.last" : "log.went-out", { name, role });
    }
    case "revolution":
      return t(isGreaterRevolution(line.player, names.length) ? "log.greaterRevolution" : "log.revolution", {
        name,
      });
    case "pass":
    case "decline":
    case "won-round":
      return t(`log.${line.type}`, { name });
  }
}

/** A run of passes is told as one entry, and any other line is an entry of its own. */
export function entriesOf(lines: readonly LogLine[]): LogLine[][] {
  const entries: LogLine[][] = [];
  for (const line of lines) {
    if (line.type === "pass" && entries.at(-1)?.[0]?.type === "pass") entries.at(-1)!.push(line);
    else entries.push([line]);
  }
  return entries;
}

export function entryText(entry: readonly LogLine[], names: readonly string[]): string {
  const passers = entry.flatMap((line) => (line.type === "pass" ? names[line.player]! : []));
  return passers.length > 1 ? t("log.passes", { names: listOf(passers) }) : lineText(entry[0]!, names);
}
