import { expect, test } from "vitest";
import { chooseLanguage } from "./text.ts";
import { cardName, wordCards } from "./words.ts";

test.each([
  [[4, 4, 4], "three 4s", "drei 4er", "4번 세 장"],
  [[1], "the 1", "die 1", "1번 한 장"],
  [[8], "an 8", "eine 8", "8번 한 장"],
  [[13, 1, 13], "the 1 with two Jesters", "die 1 mit zwei Narren", "1번 한 장과 어릿광대 두 장"],
  [[7, 7, 13], "two 7s with a Jester", "zwei 7er mit einem Narren", "7번 두 장과 어릿광대 한 장"],
  [[13], "a Jester", "einen Narren", "어릿광대 한 장"],
  [[3, 2], "a 2 and a 3", "eine 2 und eine 3", "2번 한 장 및 3번 한 장"],
])("%j in words", async (cards, en, de, ko) => {
  for (const [language, words] of Object.entries({ en, de, ko })) {
    await chooseLanguage(language);
    expect(wordCards(cards)).toBe(words);
  }
});

test("German declines a lone Jester, and names have plurals", async () => {
  await chooseLanguage("de");
  expect(wordCards([13], "subject")).toBe("ein Narr");
  expect([cardName(11), cardName(11, 3)]).toEqual(["Bergmann", "Bergleute"]);
});
