import { wordsIn } from "../../../text/words.ts";
import { language } from "./text.ts";

export const { cardName, roleName, levelName, listOf, wordCards } = wordsIn(() => language.value);

/** A name fit to go inside a sentence: one written right to left can't reorder the words around it. */
export function isolated(name: string): string {
  return /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u.test(name)
    ? `\u2068${name}\u2069`
    : name;
}
