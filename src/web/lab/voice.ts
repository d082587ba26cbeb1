import type { Level } from "../../bots/levels.ts";
import de from "../../lab/readings/de.json";
import en from "../../lab/readings/en.json";
import ko from "../../lab/readings/ko.json";
import type { Voice } from "../../lab/readings/voice.ts";
import { addTranslation } from "../../text/text.ts";
import { language, textOf } from "../platform/languages/text.ts";
import { levelName } from "../platform/languages/words.ts";

// The command line shares these sentences, and only the lab's pages load them.
addTranslation("de", en.namespace, de);
addTranslation("ko", en.namespace, ko);

export const say = textOf(en);

export const voice: Voice = {
  get language() {
    return language.value;
  },
  say,
  levelName: (name) => levelName(name as Level),
};
