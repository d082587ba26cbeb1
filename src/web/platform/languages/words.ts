import { wordsIn } from "../../../text/words.ts";
import { language } from "./text.ts";

export const { cardName, roleName, levelName, listOf, wordCards } = wordsIn(() => language.value);
