import { JESTER } from "../rules/cards.ts";
import type { Card } from "../rules/numbers.ts";
import type { Role } from "../rules/roles.ts";
import english from "./en/words.json" with { type: "json" };
import { type Key, type Language, textIn } from "./text.ts";

/** German words a lone Jester differently as the object of a sentence. */
type Case = "subject" | "object";

export interface Words {
  /** "Knight", or "Knights" for a count other than one. */
  cardName(card: Card, count?: number): string;
  roleName(role: Role): string;
  levelName(level: keyof typeof english.level): string;
  /** "three". */
  numberName(count: number): string;
  /** "Ada, Ben and Cleo". */
  listOf(items: readonly string[]): string;
  /** A set ("three 4s", "the 1 with two Jesters") or any other cards ("a 2 and a 3") in words. */
  wordCards(cards: readonly Card[], grammar?: Case): string;
}

/** The game's own words, for the pages and the command line alike. */
export function wordsIn(language = (): Language => "en"): Words {
  const t = textIn(english, language);
  const numberName = (count: number): string =>
    t(`number.${count}` as Key<typeof english>, { defaultValue: String(count) });
  const listOf = (items: readonly string[]): string =>
    items.length === 1 ? items[0]! : new Intl.ListFormat(language()).format(items);

  function wordCopies(rank: Card, count: number, grammar: Case): string {
    const number = numberName(count);
    if (rank === JESTER) return t(`set.jesters.${grammar}`, { count, number });
    if (count > 1) return t("set.several", { rank, number });
    return t(`set.${rank === 1 ? "dalmuti" : rank === 8 || rank === 11 ? "singleVowel" : "single"}`, {
      rank,
    });
  }

  return {
    cardName: (card, count = 1) => t(`card.${card}` as Key<typeof english>, { count }),
    roleName: (role) => t(`role.${role}`),
    levelName: (level) => t(`level.${level}`),
    numberName,
    listOf,
    wordCards(cards, grammar = "object") {
      const kinds = [...new Set(cards)].sort((a, b) => a - b);
      const counts = kinds.map((kind) => cards.filter((card) => card === kind).length);
      const parts = kinds.map((kind, index) => wordCopies(kind, counts[index]!, grammar));
      return kinds.length === 2 && kinds[1] === JESTER
        ? t(counts[1] === 1 ? "set.withJester" : "set.withJesters", { cards: parts[0] })
        : listOf(parts);
    },
  };
}
