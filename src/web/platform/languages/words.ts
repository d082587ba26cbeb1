import type { Level } from "../../../bots/levels.ts";
import { JESTER } from "../../../rules/cards.ts";
import type { Card } from "../../../rules/numbers.ts";
import type { Role } from "../../../rules/roles.ts";
import type { Key } from "../../../text/text.ts";
import commonText from "./en/common.json";
import { language, textOf } from "./text.ts";

const t = textOf(commonText);

/** "Knight", or "Knights" for a count other than one. */
export function cardName(rank: Card, count = 1): string {
  return t(`card.${rank}` as Key<typeof commonText>, { count });
}

export function roleName(role: Role): string {
  return t(`role.${role}`);
}

export function levelName(level: Level): string {
  return t(`level.${level}`);
}

/** "Ada, Ben and Cleo". */
export function listOf(items: readonly string[]): string {
  return items.length === 1 ? items[0]! : new Intl.ListFormat(language.value).format(items);
}

/** German words a lone Jester differently as the object of a sentence. */
type Case = "subject" | "object";

function wordRank(rank: Card, count: number, grammar: Case): string {
  const number = t(`number.${count}` as Key<typeof commonText>, { defaultValue: String(count) });
  if (rank === JESTER) return t(`set.jesters.${grammar}`, { count, number });
  if (count > 1) return t("set.several", { rank, number });
  return t(rank === 1 ? "set.dalmuti" : rank === 8 || rank === 11 ? "set.singleVowel" : "set.single", {
    rank,
  });
}

/** A set ("three 4s", "the 1 with two Jesters") or any other cards ("a 2 and a 3") in words. */
export function wordCards(cards: readonly Card[], grammar: Case = "object"): string {
  const ranks = [...new Set(cards)].sort((a, b) => a - b);
  const counts = ranks.map((rank) => cards.filter((card) => card === rank).length);
  const parts = ranks.map((rank, index) => wordRank(rank, counts[index]!, grammar));
  return ranks.length === 2 && ranks[1] === JESTER
    ? t(counts[1] === 1 ? "set.withJester" : "set.withJesters", { cards: parts[0] })
    : listOf(parts);
}
