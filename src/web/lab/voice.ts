import de from "../../lab/readings/de.json";
import en from "../../lab/readings/en.json";
import ko from "../../lab/readings/ko.json";
import type { Voice } from "../../lab/readings/voice.ts";
import { addText, language, useText } from "../platform/languages/text.ts";
import { levelName } from "../platform/languages/words.ts";

declare module "../platform/languages/text.ts" {
  interface Namespaces {
    readings: typeof en;
  }
}

// The command line shares these sentences, and only the lab's pages load them.
addText("readings", { en, de, ko });

export function useVoice(): Voice {
  return { language: language.value, say: useText("readings"), levelName };
}
