import { computed, type ReadonlySignal, signal } from "@preact/signals";
import {
  addTranslation,
  type English,
  isTranslated,
  LANGUAGES,
  type Language,
  type Text,
  textIn,
} from "../../../text/text.ts";
import { stored } from "../../storage/first-schema.ts";
import { pause } from "../retry.ts";

export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", de: "Deutsch", ko: "한국어" };

const TRANSLATIONS = {
  de: { first: () => import("./de/first.ts"), all: () => import("./de/index.ts") },
  ko: { first: () => import("./ko/first.ts"), all: () => import("./ko/index.ts") },
};

/** A slow or missing translation holds up a screen no longer than this. */
const PATIENCE_MS = 2500;
const RETRY_MS = 3000;

const chosen = stored("language");
/** Changes with the language on screen, and whenever more of its text arrives. */
export const shown = signal<{ language: Language }>({ language: "en" });
const loading = new Map<string, Promise<void>>();
let wanted: Language = "en";

/** The language on screen. */
export const language: ReadonlySignal<Language> = computed(() => shown.value.language);

/** Until a translation arrives, the text on screen stays. It is asked for again for as long as it is wanted. */
function load(part: "first" | "all"): Promise<void> {
  const next = wanted;
  const id = `${next} ${part}`;
  async function fetchText(): Promise<void> {
    try {
      const files = next === "en" ? {} : (await TRANSLATIONS[next][part]()).default;
      for (const [file, texts] of Object.entries<object>(files))
        addTranslation(next, file.slice(file.lastIndexOf("/") + 1, -".json".length), texts);
      if (wanted === next) shown.value = { language: next };
    } catch (error) {
      console.error(error);
      setTimeout(() => wanted === next && fetchText(), RETRY_MS);
    }
  }
  if (!loading.has(id)) loading.set(id, Promise.race([fetchText(), pause(PATIENCE_MS)]));
  return loading.get(id)!;
}

/** Loads the first of the language chosen on this device, or else of the browser's first that we speak. */
export async function startText(): Promise<void> {
  const tags = [chosen.read(), ...navigator.languages.map((tag) => tag.split("-")[0])];
  wanted = tags.find((tag): tag is Language => LANGUAGES.includes(tag as Language)) ?? "en";
  await load("first");
  language.subscribe((tag) => {
    document.documentElement.lang = tag;
  });
}

/** A page that waits for this never shows English in passing. */
export function allText(): Promise<void> {
  return wanted === "en" ? Promise.resolve() : load("all");
}

export function chooseLanguage(next: Language): Promise<void> {
  chosen.write(next);
  wanted = next;
  loading.clear();
  return load("all");
}

/** This text in the language on screen. A component that words something with it follows `shown`. */
export function textOf<Texts extends English>(english: Texts): Text<Texts> {
  return textIn(english, () => {
    if (!isTranslated(shown.value.language, english.namespace)) void allText();
    return shown.value.language;
  });
}
