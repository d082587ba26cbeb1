import type { LogLine } from "../../rules/log.ts";
import type { Move } from "../../rules/moves.ts";
import { isGreaterRevolution } from "../../rules/revolution.ts";
import { roleAt } from "../../rules/roles.ts";
import t from "../platform/languages/texts/game.ts";
import { roleName, wordCards } from "../platform/languages/words.ts";

/** A line of the log. `names` are by player. */
export function lineText(line: LogLine | Move, names: readonly string[]): string {
  if (line.type === "taxes-paid") return t("log.taxes-paid");
  const name = names[line.player];
  switch (line.type) {
    case "play":
    case "tax":
      return t(`log.${line.type}`, { name, cards: wordCards(line.cards) });
    case "went-out":
      return t(line.place === names.length - 1 ? "log.last" : "log.went-out", {
        name,
        role: roleName(roleAt(line.place, names.length)),
      });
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
