import { levelNamed } from "../../../bots/levels.ts";
import { isBlank, MAX_NAME_LENGTH, tidyText } from "../../../table/state/typed-text.ts";
import { kindOf, wordsIn } from "../bots/named.ts";

/** Leaves room for a number. */
const LONGEST = MAX_NAME_LENGTH - 3;
const ENDING = /\.[a-z]\w{0,4}$/i;

/** What to call a bot at a table: `python3 bots/alice.py --bold` is alice. */
export function nameFor(bot: string): string {
  const files = kindOf(bot) === "command" ? wordsIn(bot).filter((word) => !word.startsWith("-")) : [];
  const file = files.find((word) => ENDING.test(word) && !/\.exe$/i.test(word)) ?? files[0] ?? bot;
  const name = levelNamed(bot) ?? tidyText(file.split(/[/\\]/).at(-1)!.replace(ENDING, ""));
  const letters = [...new Intl.Segmenter().segment(name)].slice(0, LONGEST).map(({ segment }) => segment);
  return isBlank(name) ? "Bot" : letters.join("").trim();
}
