import { type ReadonlySignal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import {
  addTranslation,
  type English,
  LANGUAGES,
  type Language,
  type Text,
  textIn,
} from "../../../text/text.ts";
import { pause } from "../retry.ts";
import { stored } from "../storage.ts";

export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", de: "Deutsch", ko: "한국어" };

const translations = {
  en: async () => ({ default: {} }),
  de: () => import("./de/index.ts"),
  ko: () => import("./ko/index.ts"),
};
const chosen = stored<string>("language", 1);
const shown = signal<Language>("en");

/** The language on screen. */
export const language: ReadonlySignal<Language> = shown;

/** A slow or missing translation holds up the first screen no longer than this. */
const PATIENCE_MS = 2500;
const RETRY_MS = 3000;

let wanted: Language = "en";

/** Until the language arrives, the one on screen stays. It is asked for again for as long as it is wanted. */
async function show(next: Language): Promise<void> {
  wanted = next;
  try {
    for (const [file, texts] of Object.entries<object>((await translations[next]()).default))
      addTranslation(next, file.slice(file.lastIndexOf("/") + 1, -".json".length), texts);
    if (wanted === next) shown.value = next;
  } catch (error) {
    console.error(error);
    setTimeout(() => wanted === next && show(next), RETRY_MS);
  }
}

/** Loads the language chosen on this device, or else the browser's first that we speak. */
export async function startText(): Promise<void> {
  const tags = [chosen.read(), ...navigator.languages.map((tag) => tag.split("-")[0])];
  const first = tags.find((tag): tag is Language => LANGUAGES.includes(tag as Language)) ?? "en";
  await Promise.race([show(first), pause(PATIENCE_MS)]);
  language.subscribe((tag) => {
    document.documentElement.lang = tag;
  });
}

export async function chooseLanguage(next: Language): Promise<void> {
  chosen.write(next);
  await show(next);
}

/** This text in the language on screen, for use outside components. */
export function textOf<Texts extends English>(english: Texts): Text<Texts> {
  return textIn(english, () => language.value);
}

/** This text. The component renders again, with a new function, when the language changes. */
export function useText<Texts extends English>(english: Texts): Text<Texts> {
  return useMemo(() => textOf(english), [english, language.value]);
}
